import {
  type AnswerContext,
  type Control,
  type Draft,
  draftOf,
  type Form,
  percent,
  type Preview,
  selectInput,
  showForm,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { assembleDefence, defenceEffort, usualDefence } from "../cards/assemble/defence.ts";
import type { EffortValues } from "../cards/assemble/effort.ts";
import { testOf } from "../cards/base-test.ts";
import type { Parry } from "../cards/fight/parry.ts";
import { choiceNotices } from "../cards/skills.ts";
import { type DefenceArgs, DODGE, type DodgeData } from "../cards/types.ts";
import { RIPOSTE_LEAD } from "../rules/combat.ts";
import { oddsOfLevels } from "../rules/odds.ts";
import { defenceOdds, rankedParries } from "../cards/fight/best-defence.ts";
import { dialogTitle, effortInputs, effortTicks, rarely, scoreInputs } from "./test-form.ts";
import { testPreview } from "./previews.ts";

interface DefenceValues extends EffortValues {
  /** The id of the weapon or the shield; blank for a dodge. */
  parry: string;
}

/** A test's preview, with the odds of a riposte. */
function dodgePreview(world: World, actor: ProphecyActor, data: DodgeData): Preview {
  const { notes = [], ...preview } = testPreview(world, actor, data);
  const levels = data.attackLevels + RIPOSTE_LEAD;
  const odds = percent(oddsOfLevels(testOf(data), levels, data));
  return { ...preview, notes: [t("PROPHECY.dodge.odds", { levels, odds }), ...notes] };
}

function parryInput(world: World, actor: ProphecyActor, parries: readonly Parry[]): Control {
  const options = [undefined, ...parries].map((parry) => ({
    value: parry?.id ?? "",
    label: parry ? t("PROPHECY.parry.with", { name: parry.name }) : "PROPHECY.dodge.offer",
    note: percent(defenceOdds(world, actor, parry)),
  }));
  return selectInput("parry", "PROPHECY.parry.defence", options);
}

/** One dialog for both buttons, so that whoever opened either can still take the other. */
export async function declareDefence(
  { client, card: attack, skipDialog }: AnswerContext,
  actor: ProphecyActor,
  { attackLevels, isShot, parries: startsOnParry }: DefenceArgs,
): Promise<Draft | null> {
  const { world } = client;
  const parries = rankedParries(world, actor, isShot);
  const first = startsOnParry ? parries[0] : undefined;
  if (startsOnParry && !first) throw new Refusal("PROPHECY.parry.nothing");
  const parryOf = (values: DefenceValues): Parry | undefined => parries.find(({ id }) => id === values.parry);
  const dataOf = (values: DefenceValues): DodgeData =>
    assembleDefence(world, actor, values, parryOf(values), attackLevels);

  const form: Form<DefenceValues> = {
    title: dialogTitle(actor, parries.length > 0 ? "PROPHECY.parry.defence" : "PROPHECY.dodge.offer"),
    initial: { ...usualDefence(world, actor, first), parry: first?.id ?? "" },
    defaults: (values) => ({ skill: usualDefence(world, actor, parryOf(values)).skill }),
    controls: (values) => [
      parries.length > 0 && parryInput(world, actor, parries),
      ...scoreInputs(actor, values).map(rarely),
      ...effortInputs(world, actor, values),
      effortTicks(actor, defenceEffort(values, parryOf(values))),
    ],
    preview(values) {
      const data = dataOf(values);
      // The odds of a riposte would tell how well a secret attack went.
      return client.viewer.knowsOutcome(attack) ? dodgePreview(world, actor, data) : testPreview(world, actor, data);
    },
    notices: ({ skill }) => choiceNotices(actor, skill),
  };
  const result = await showForm(client, form, { skipDialog });
  return result && draftOf(DODGE, dataOf(result.values), { notices: result.notices });
}
