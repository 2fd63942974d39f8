import type { ActorState } from "../actors/actor.ts";
import type { World } from "../world.ts";

/** The party's sub-type belongs to no game, so whatever lists a game's actors leaves it out. */
export const PARTY_TYPE = "party";

/** Whether this is the actor that holds what the characters share. It is neither a character nor an NPC. */
export function isParty({ type }: { type: string }): boolean {
  return type === PARTY_TYPE;
}

/** Undefined until someone has needed it. */
export function partyOf(world: World): ActorState | undefined {
  return world.actors().find(isParty);
}
