import {
  ammunitionNotes,
  type Client,
  type Control,
  type Draft,
  draftOf,
  effectTicks,
  type Form,
  idleEncounterNotices,
  type RollOptions,
  showForm,
  t,
} from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleAttack, attackDefaults } from "../cards/assemble/combat.ts";
import type { TestValues } from "../cards/assemble/test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import type { Weapon } from "../cards/items.ts";
import { damageSubject } from "../cards/subjects.ts";
import { ATTACK } from "../cards/types.ts";
import { attackForecasts } from "../cards/fight/forecast.ts";
import { linkedSkill } from "./linked-skill.ts";
import { skillNotices, testForm, testPreview, withRareCharacteristic } from "./test-form.ts";

type Inputs = (Control | false | undefined)[];

/** Damage is rolled with no dialog, so what may be ticked for it is ticked with the attack. */
function withDamageTicks(inputs: Inputs, actor: ChiaroscuroActor, weapon: Weapon): Inputs {
  const ticks = effectTicks(actor, damageSubject(weapon));
  if (!ticks) return inputs;
  const forAttack = inputs.flatMap((input) => (input && input.name === ticks.name ? (input.options ?? []) : []));
  const forDamage = (ticks.options ?? [])
    .filter(({ value }) => !forAttack.some((option) => option.value === value))
    .map((option) => ({ ...option, note: t("QUATUOR.damage.title") }));
  const others = inputs.filter((input) => input && input.name !== ticks.name);
  return [...others, { ...ticks, options: [...forAttack, ...forDamage] }];
}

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
    controls: (values, targets) =>
      withDamageTicks(withRareCharacteristic(test.controls(values, targets)), actor, weapon),
    preview(values, targets) {
      const attack = assembleAttack(world, actor, weapon, values, defaults);
      const tested = testPreview(actor, attack, options);
      const preview = { ...tested, notes: [...(tested.notes ?? []), ...ammunitionNotes(actor, weapon)] };
      return options.hidden ? preview : { ...preview, ...attackForecasts(client, actor, attack, targets) };
    },
    notices: (values) => [...skillNotices(defaults, values), ...idleEncounterNotices(world, actor.uuid)],
    aimedBy: actor,
  };
  const result = await showForm(client, form, options);
  if (!result) return null;
  const { values, targets, mode, notices } = result;
  return draftOf(ATTACK, assembleAttack(world, actor, weapon, values, defaults), { targets, mode, notices });
}
