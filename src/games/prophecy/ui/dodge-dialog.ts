import {
  type AnswerContext,
  type Draft,
  draftOf,
  type Form,
  percent,
  type Preview,
  showForm,
  t,
  type World,
} from "../../../core/engine/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { assembleDodge, dodgeEffort, usualDodge } from "../cards/assemble-combat.ts";
import type { EffortValues } from "../cards/assemble-effort.ts";
import { testOf } from "../cards/base-test.ts";
import { choiceNotices } from "../cards/skills.ts";
import { DODGE, type DodgeData } from "../cards/types.ts";
import { RIPOSTE_LEAD } from "../rules/combat.ts";
import { oddsOfLevels } from "../rules/odds.ts";
import { dialogTitle, effortInputs, effortTicks, rarely, scoreInputs } from "./inputs.ts";
import { testPreview } from "./previews.ts";

/** A test's preview, with the odds of a riposte. */
function dodgePreview(world: World, actor: ProphecyActor, data: DodgeData): Preview {
  const { notes = [], ...preview } = testPreview(world, actor, data);
  const levels = data.attackLevels + RIPOSTE_LEAD;
  const odds = percent(oddsOfLevels(testOf(data), levels, data));
  return { ...preview, notes: [t("PROPHECY.dodge.odds", { levels, odds }), ...notes] };
}

export async function declareDodge(
  { client, card: attack, skipDialog }: AnswerContext,
  actor: ProphecyActor,
  attackLevels: number,
): Promise<Draft | null> {
  const { world } = client;
  const form: Form<EffortValues> = {
    title: dialogTitle(actor, "PROPHECY.dodge.offer"),
    initial: usualDodge(world, actor),
    controls: (values) => [
      ...scoreInputs(actor, values).map(rarely),
      ...effortInputs(world, actor, values),
      effortTicks(actor, dodgeEffort(values)),
    ],
    preview(values) {
      const data = assembleDodge(world, actor, values, attackLevels);
      // The odds of a riposte would tell how well a secret attack went.
      return client.viewer.knowsOutcome(attack) ? dodgePreview(world, actor, data) : testPreview(world, actor, data);
    },
    notices: ({ skill }) => choiceNotices(actor, skill),
  };
  const result = await showForm(client, form, { skipDialog });
  return (
    result && draftOf(DODGE, assembleDodge(world, actor, result.values, attackLevels), { notices: result.notices })
  );
}
