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

export function hasFallen(world: FullWorld, actor: ActorState): boolean {
  return actor.isDown() || world.isDefeated(actor.uuid);
}

/** What is summoned leaves with all that it came with. */
function isBoundToSummoner(world: FullWorld, actor: ActorState): boolean {
  const played = world.playedGame();
  const directory = world.actors();
  return (
    directory.includes(actor) && directory.some((summoner) => played?.summonable?.(world, summoner).includes(actor))
  );
}

export function carriedBy(actor: ActorState): ItemState[] {
  return actor.items.filter((item) => isGoods(item) && item.storedAt("quantity") !== 0);
}

/** Those of these actors who have fallen and still carry something, hidden ones included. */
export function lootableAmong(world: FullWorld, actors: readonly ActorState[]): ActorState[] {
  const hasLoot = (actor: ActorState): boolean =>
    carriedBy(actor).length > 0 || Object.keys(withoutZeros(actor.purse)).length > 0;
  return actors.filter(
    (actor) => isGmNpc(world, actor) && hasFallen(world, actor) && hasLoot(actor) && !isBoundToSummoner(world, actor),
  );
}
