import { isParty } from "../party/party.ts";
import type { World } from "../world.ts";
import type { ActorRef, ActorState } from "./actor.ts";

export function isNpc(actor: ActorState): boolean {
  return !actor.isCharacter && !isParty(actor);
}

/** Whether players must not learn that this NPC is there. Characters are never hidden from the table. */
export function isHidden(world: World, actor: ActorState): boolean {
  return isNpc(actor) && world.isTokenHidden(actor);
}

/** The name that the table knows an actor by: its token's, numbered when several share it. */
export function publicName(world: World, actor: ActorState): string {
  return world.tokenName(actor) || actor.name;
}

export function actorRef(world: World, actor: ActorState): ActorRef {
  return { uuid: actor.uuid, name: isHidden(world, actor) ? "QUATUOR.card.unknown" : publicName(world, actor) };
}
