/** Putting the copy of a compendium's or the world's item on a sheet. */
import { jsonObject } from "../../rules/fields.ts";
import { isObject } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import { changesTo, createItem } from "../actors/changes.ts";
import { actorCommand } from "../actors/command.ts";
import { findTwin, type NamedItem, skillsOf } from "../actors/skills.ts";
import { quantityOf } from "../goods/quantity.ts";
import { canGrow, type GoodsSource, handedOver, likenessOf } from "../goods/stacks.ts";

export function requireNoTwin(actor: ActorState, item: NamedItem): void {
  const skills = skillsOf(actor).filter(({ type }) => type === item.type);
  const twin = findTwin(skills, item);
  if (twin) throw new Refusal("QUATUOR.skill.twin", { actor: actor.name, name: twin.name });
}

/** The like stack that an item joins, if any. Refuses a second copy of a skill. */
export function placeFor(actor: ActorState, source: GoodsSource): ItemState | undefined {
  const { name, type, system } = source;
  requireNoTwin(actor, { name, type, slug: typeof system.slug === "string" ? system.slug : "" });
  // Only goods have a price, and only they stack.
  if (!isObject(system.price)) return undefined;
  const likeness = likenessOf(source);
  const hasRoom = (stack: ItemState): boolean => quantityOf(stack) + Number(system.quantity) <= LIMITS.score;
  return actor.items.find((item) => canGrow(item) && hasRoom(item) && likenessOf(handedOver(actor, item)) === likeness);
}

export const ADD_ITEM = actorCommand("addItem", { item: jsonObject<GoodsSource>() }, (actor, { item }, world) => {
  const { _id: id, name, type, system } = item;
  const isWhole = [id, name, type].every((word) => typeof word === "string" && word !== "") && isObject(system);
  if (!isWhole) throw new Refusal("QUATUOR.refuse.malformed");
  const game = world.gameOf(actor.type) ?? world.playedGame();
  if (world.gameOf(type) !== game) throw new Refusal("QUATUOR.refuse.otherGame", { name });
  const stack = placeFor(actor, item);
  const change = stack
    ? changesTo<{ quantity: number }>(stack.id).raise("quantity", Number(system.quantity))
    : createItem(item);
  return { label: "QUATUOR.take.title", changes: [change] };
});
