import { type Client, type Draft, draftOf, type Form, showForm } from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { declaredParts } from "../cards/aspect.ts";
import { assembleDamage } from "../cards/assemble-combat.ts";
import { modifierInput } from "../cards/inputs.ts";
import { DAMAGE, type DamageSource } from "../cards/types.ts";

/** For damage that no attack has aimed: from the sheet, or after an attack with no target. */
export async function declareDamage(
  client: Client,
  actor: ChiaroscuroActor,
  weapon: DamageSource,
  skipDialog: boolean,
): Promise<Draft | null> {
  const { world } = client;
  const form: Form<{ modifier: number }> = {
    title: "QUATUOR.damage.title",
    initial: { modifier: 0 },
    controls: () => [modifierInput()],
    preview: ({ modifier }) => ({
      dice: `${weapon.dice}d6`,
      parts: declaredParts(assembleDamage(world, actor, weapon, modifier)),
    }),
    aimedBy: actor,
  };
  const result = await showForm(client, form, { skipDialog });
  if (!result) return null;
  return draftOf(DAMAGE, assembleDamage(world, actor, weapon, result.values.modifier), { targets: result.targets });
}
