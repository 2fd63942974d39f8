import { type Client, type Draft, draftOf, effectTicks, type Form, showForm } from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { declaredParts } from "../cards/aspect.ts";
import { assembleDamage } from "../cards/assemble/combat.ts";
import { modifierInput } from "../cards/inputs.ts";
import { damageSubject } from "../cards/subjects.ts";
import { DAMAGE, type DamageData, type DamageSource } from "../cards/types.ts";

interface DamageValues {
  modifier: number;
  effects: string[];
}

/** For damage that no attack has aimed: from the sheet, or after an attack with no target. */
export async function declareDamage(
  client: Client,
  actor: ChiaroscuroActor,
  weapon: DamageSource,
  skipDialog: boolean,
): Promise<Draft | null> {
  const { world } = client;
  // It may be a data model, whose name and id a spread would leave out.
  const { name, dice, ranged, id, ammo, ticked = [] } = weapon;
  const damageWith = ({ modifier, effects }: DamageValues): DamageData =>
    assembleDamage(world, actor, { name, dice, ranged, id, ammo, ticked: effects }, modifier);
  const form: Form<DamageValues> = {
    title: "QUATUOR.damage.title",
    initial: { modifier: 0, effects: ticked },
    controls: () => [effectTicks(actor, damageSubject(weapon)), modifierInput()],
    preview: (values) => ({ dice: `${dice}d6`, parts: declaredParts(damageWith(values)) }),
    aimedBy: actor,
  };
  const result = await showForm(client, form, { skipDialog });
  if (!result) return null;
  return draftOf(DAMAGE, damageWith(result.values), { targets: result.targets });
}
