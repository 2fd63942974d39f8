/** Who lies on the field, and what they carry. */
import { withoutZeros } from "../../rules/coins.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import { isNpc } from "../actors/names.ts";
import { type FullWorld, isOfPlayedGame } from "../game.ts";
import { isGoods } from "../goods/stacks.ts";

/** A player's companion is not one. */
export function isGmNpc(world: FullWorld, actor: ActorState): boolean {
  return isNpc(actor) && !actor.hasPlayerOwner && isOfPlayedGame(world, actor.type);
}

/** Defeated, dead or senseless. Whoever is only stunned for the round will get up again. */
export function hasFallen(world: FullWorld, actor: ActorState): boolean {
  if (world.isDefeated(actor.uuid)) return true;
  const cause = actor.incapacity();
  const passing = world.playedGame()?.roundStatuses ?? [];
  return cause !== undefined && !passing.some((status) => cause.endsWith(`.${status}`));
}

export function carriedBy(actor: ActorState): ItemState[] {
  return actor.items.filter((item) => isGoods(item) && item.storedAt("quantity") !== 0);
}

/** Those of these actors who have fallen and still carry something, hidden ones included. */
export function lootableAmong(world: FullWorld, actors: readonly ActorState[]): ActorState[] {
  const hasLoot = (actor: ActorState): boolean =>
    carriedBy(actor).length > 0 || Object.keys(withoutZeros(actor.purse)).length > 0;
  return actors.filter((actor) => isGmNpc(world, actor) && hasFallen(world, actor) && hasLoot(actor));
}
