/** What aiming adds to the cost of an attack. */
import type { World } from "../../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../../core/rules/index.ts";
import type { Circumstance } from "../../rules/circumstances.ts";
import { HOUSE } from "../../rules/house.ts";
import { hasSpentPoints, pointsLeft } from "../../rules/phases.ts";

/** Aiming for an action costs the attack's points once more. Aiming for a round costs all that the round has. */
export function costWithAim(world: World, uuid: string, cost: number, circumstances: readonly Circumstance[]): number {
  if (!world.house(HOUSE).aimingCosts) return cost;
  if (circumstances.includes("aimedAction")) return 2 * cost;
  const place = world.fightOf(uuid);
  if (!place || !circumstances.includes("aimedRound")) return cost;
  return Math.max(2 * cost, pointsLeft(place.fighter.marks, place.fight.round) ?? 0);
}

export function whyNoAim(world: World, uuid: string, circumstances: readonly Circumstance[]): Phrase | undefined {
  const place = world.fightOf(uuid);
  if (!place || !world.house(HOUSE).aimingCosts || !circumstances.includes("aimedRound")) return undefined;
  return hasSpentPoints(place.fighter.marks, place.fight.round) ? phrase("LOSS.refuse.aimedRound") : undefined;
}
