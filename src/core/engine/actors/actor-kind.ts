import { Refusal } from "../../rules/refusal.ts";
import { requireActor, type World } from "../world.ts";
import type { ActorState, ItemState } from "./actor.ts";

/** Tells a game's own actors from any other, and gives them the game's interface. */
export interface ActorKind<Actor extends ActorState> {
  is(actor: ActorState | undefined): actor is Actor;
  /** The actor at a UUID, when it still exists and is of this kind. */
  find(world: World, uuid: string): Actor | undefined;
  /** The same, or a Refusal that says why not. */
  require(world: World, uuid: string): Actor;
}

/** The data model registered for each of these sub-types must implement `Actor`. */
export function actorKind<Actor extends ActorState>(...subTypes: string[]): ActorKind<Actor> {
  const is = (actor: ActorState | undefined): actor is Actor => actor !== undefined && subTypes.includes(actor.type);
  return {
    is,
    find(world, uuid) {
      const actor = world.actor(uuid);
      return is(actor) ? actor : undefined;
    },
    require(world, uuid) {
      const actor = requireActor(world, uuid);
      const { name } = actor;
      if (!is(actor)) throw new Refusal("QUATUOR.refuse.otherGame", { name });
      return actor;
    },
  };
}

export interface ItemKind<Item extends ItemState> {
  is(item: ItemState | undefined): item is Item;
}

/** The data model registered for each of these sub-types must implement `Item`. */
export function itemKind<Item extends ItemState>(...subTypes: string[]): ItemKind<Item> {
  return { is: (item): item is Item => item !== undefined && subTypes.includes(item.type) };
}
