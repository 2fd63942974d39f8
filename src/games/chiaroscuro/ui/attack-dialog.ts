import {
  type Client,
  type Draft,
  draftOf,
  type Form,
  idleEncounterNotices,
  type RollOptions,
  showForm,
} from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleAttack, attackDefaults } from "../cards/assemble-combat.ts";
import type { TestValues } from "../cards/assemble-test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import type { Weapon } from "../cards/items.ts";
import { ATTACK } from "../cards/types.ts";
import { attackOdds } from "./attack-odds.ts";
import { linkedSkill } from "./linked-skill.ts";
import { skillNotices, testForm, testPreview, withRareCharacteristic } from "./test-form.ts";

export async function declareAttack(
  client: Client,
  actor: ChiaroscuroActor,
  weapon: Weapon,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  const difficulty = difficultyInput({ hint: "CHIAROSCURO.attack.hint", rare: true });
  const defaults = attackDefaults(weapon, await linkedSkill(client, actor, weapon));
  const test = testForm(world, actor, defaults, options, difficulty);
  const form: Form<TestValues> = {
    ...test,
    controls: (values, targets) => withRareCharacteristic(test.controls(values, targets)),
    preview(values, targets) {
      const attack = assembleAttack(world, actor, weapon, values, defaults);
      const preview = testPreview(actor, attack, options);
      return options.hidden ? preview : { ...preview, ...attackOdds(client, actor, attack, targets) };
    },
    notices: (values) => [...skillNotices(defaults, values), ...idleEncounterNotices(world, actor.uuid)],
    aimedBy: actor,
  };
  const result = await showForm(client, form, options);
  if (!result) return null;
  const { values, targets, mode, notices } = result;
  return draftOf(ATTACK, assembleAttack(world, actor, weapon, values, defaults), { targets, mode, notices });
}
