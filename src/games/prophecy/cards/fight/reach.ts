/** What an attack's dialog warns of in how a weapon is held, and how far it carries. */
import type { ActorRef, World } from "../../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../../core/rules/index.ts";
import type { ProphecyActor } from "../actor.ts";
import { inUse, shieldHeld } from "../equipment.ts";
import type { Weapon } from "../items.ts";
import { HANDS, reachAt } from "../../rules/arms.ts";

/** In whole metres. Undefined unless the attacker and a target are on the map. */
export function metresToFarthest(world: World, attacker: string, targets: readonly ActorRef[]): number | undefined {
  const distances = targets.flatMap(({ uuid }) => world.distance(attacker, uuid) ?? []);
  return distances.length > 0 ? Math.round(Math.max(...distances.map(({ metres }) => metres))) : undefined;
}

/** A map's scale may be wrong, so even a target out of range stops nothing. */
export function rangeNotices({ range }: Weapon, metres: number | undefined): Phrase[] {
  const reach = reachAt(range, metres);
  if (metres === undefined || reach === "near") return [];
  return reach === "far"
    ? [phrase("PROPHECY.arms.far", { metres, range: range.effective })]
    : [phrase("PROPHECY.arms.beyond", { metres, range: range.max })];
}

export function handsNotices(actor: ProphecyActor, { name, hands }: Weapon): Phrase[] {
  const counted = shieldHeld(actor);
  const shield = counted ?? inUse(actor.shields)[0];
  if (hands < HANDS || !shield) return [];
  return [phrase(counted ? "PROPHECY.arms.putDown" : "PROPHECY.arms.noHand", { weapon: name, shield: shield.name })];
}
