/** Which fight, and which round of it, something belongs to. */
import { type Phrase, phrase } from "../../rules/refusal.ts";
import type { Card } from "../cards/card.ts";
import type { World } from "../world.ts";
import type { CombatRound, Encounter } from "./fight.ts";

export const NO_ROUND: CombatRound = { combat: "", round: 0 };

/** Only an encounter that is under way counts actions: not one that is prepared, nor one left behind. */
export function isUnderWay({ isActive, isStarted }: Encounter): boolean {
  return isActive && isStarted;
}

export function roundUnderWay(world: World, uuid: string): CombatRound | undefined {
  return world.encountersOf(uuid).find(isUnderWay);
}

/** Initiative may be rolled ahead: for the encounter asked for, else for the likeliest that the actor is in. */
export function initiativeRound(world: World, uuid: string, combat = ""): CombatRound | undefined {
  const encounters = world.encountersOf(uuid);
  return (
    encounters.find((encounter) => encounter.combat === combat) ??
    encounters.find(isUnderWay) ??
    encounters.find(({ isActive }) => isActive) ??
    encounters[0]
  );
}

/** For an attack: says that it costs nothing, when the table may think that it is in a fight. */
export function idleEncounterNotices(world: World, uuid: string): Phrase[] {
  const encounters = world.encountersOf(uuid);
  if (encounters.some(isUnderWay)) return [];
  if (encounters.some(({ isActive }) => isActive)) return [phrase("QUATUOR.tracker.notStarted")];
  // One that is neither active nor started is the GM's preparation, and no business of the players.
  return encounters.some(({ isStarted }) => isStarted) ? [phrase("QUATUOR.tracker.notActive")] : [];
}

/** The round that all answers to a card belong to. Undefined for an open invitation, which belongs to the present. */
export function roundOfChain({ combat, round, actor, targets }: Card): CombatRound | undefined {
  if (combat) return { combat, round };
  return actor && targets.length > 0 ? NO_ROUND : undefined;
}

/** The world in which fights stand at the card's own round, however many have passed since. */
export function worldOfCard<Given extends World>(world: Given, card: Card): Given {
  const round = roundOfChain(card);
  if (!round) return world;
  const overrides: Pick<World, "fightOf"> = { fightOf: (uuid, when = round) => world.fightOf(uuid, when) };
  return Object.assign(Object.create(world) as Given, overrides);
}
