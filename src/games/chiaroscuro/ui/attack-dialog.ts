import {
  type ActorRef,
  type Client,
  type Draft,
  draftOf,
  type Form,
  idleEncounterNotices,
  type Preview,
  type RollOptions,
  showForm,
  t,
} from "../../../core/engine/index.ts";
import { ACTOR, type ChiaroscuroActor } from "../cards/actor.ts";
import { assembleAttack, assembleDefence, attackDefaults, defenceDefaults } from "../cards/assemble-combat.ts";
import { initialValues, type TestValues } from "../cards/assemble-test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import type { Weapon } from "../cards/items.ts";
import { testOf } from "../cards/test.ts";
import { ATTACK, type TestData } from "../cards/types.ts";
import { hitOdds } from "../rules/combat.ts";
import { HOUSE } from "../rules/house.ts";
import { linkedSkill } from "./linked-skill.ts";
import { skillNotices, testForm, testPreview } from "./test-form.ts";

/** The odds against a lone target's likely defence, when its scores are not the GM's secret. */
function oddsAgainstDefence({ world, viewer }: Client, attack: TestData, targets: ActorRef[]): Preview {
  const [target] = targets;
  if (!target || targets.length > 1 || attack.difficulty !== null) return {};
  const foe = ACTOR.find(world, target.uuid);
  if (!foe || foe.incapacity() || !viewer.seesScores(foe.uuid)) return {};
  const defence = testOf(assembleDefence(world, foe, initialValues(defenceDefaults(foe))));
  const house = world.house(HOUSE);
  return {
    odds: hitOdds(testOf(attack), defence, house),
    ladder: [{ label: t("CHIAROSCURO.aspect.withPoint"), odds: hitOdds(testOf(attack, true), defence, house) }],
  };
}

export async function declareAttack(
  client: Client,
  actor: ChiaroscuroActor,
  weapon: Weapon,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  const difficulty = difficultyInput({ hint: "CHIAROSCURO.attack.hint" });
  const defaults = attackDefaults(weapon, await linkedSkill(client, actor, weapon));
  const form: Form<TestValues> = {
    ...testForm(world, actor, defaults, options, difficulty),
    preview(values, targets) {
      const attack = assembleAttack(world, actor, weapon, values, defaults);
      return { ...testPreview(actor, attack, options), ...oddsAgainstDefence(client, attack, targets) };
    },
    notices: (values) => [...skillNotices(defaults, values), ...idleEncounterNotices(world, actor.uuid)],
    aimedBy: actor,
  };
  const result = await showForm(client, form, options);
  if (!result) return null;
  const { values, targets, mode, notices } = result;
  return draftOf(ATTACK, assembleAttack(world, actor, weapon, values, defaults), { targets, mode, notices });
}
