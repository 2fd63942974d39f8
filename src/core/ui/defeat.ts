import { actorModelOf } from "../data/actor-model.ts";
import { isFromScores } from "../engine/actors/statuses.ts";
import { Refusal } from "../rules/refusal.ts";

/** The tracker's skull. As in Foundry, it also puts the skull on the token. */
export async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  const actor = actorModelOf(combatant.actor);
  if (!defeated && actor && isFromScores(actor, "dead")) throw new Refusal("QUATUOR.status.fromScores");
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect("dead", { active: defeated });
}
