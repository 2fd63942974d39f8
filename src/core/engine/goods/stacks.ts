/** What can change hands, and when two stacks are the same thing. */
import { withoutZeros } from "../../rules/coins.ts";
import { folded } from "../../rules/input.ts";
import { type Json, type JsonObject, setValueAt } from "../../rules/json.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import type { DocumentSource } from "../actors/changes.ts";
import { refreshedLinks, skillsOf } from "../actors/skills.ts";
import { entryText, itemName } from "../pack-texts.ts";

/** The flags that say that an item is worn or in hand. */
const IN_USE = ["equipped", "worn"];

/** What Foundry stores of an effect that differs from one copy to the next. */
const OF_THE_COPY = ["_id", "_stats", "origin", "sort"];

export type GoodsSource = DocumentSource & { type: string; system: JsonObject; effects?: JsonObject[] };

/** Whether giving it moves it. Skills, spells, fists and the like can only be copied. */
export function isGoods(item: ItemState): boolean {
  return item.storedAt("quantity") !== undefined && !item.isNatural;
}

/** The item as another would receive it: neither worn nor in hand, and with links to skills that hold on any sheet. */
export function handedOver(owner: ActorState, item: ItemState): GoodsSource {
  const source = structuredClone(item.source) as GoodsSource;
  const links = refreshedLinks(item, skillsOf(owner), () => true, false);
  for (const [path, link] of Object.entries(links)) setValueAt(source.system, path, link);
  for (const flag of IN_USE) if (source.system[flag] === true) source.system[flag] = false;
  return source;
}

/** The same for two stacks only when joining them would lose nothing. */
export function likenessOf({ type, name, system, effects = [] }: GoodsSource): string {
  const price = Object.entries(withoutZeros(system.price as Record<string, number | null>)).sort();
  const shared = (effect: JsonObject): [string, Json][] =>
    Object.entries(effect).filter(([key]) => !OF_THE_COPY.includes(key));
  // Two users may have taken it from the compendium, each in their language.
  const shownName = typeof system.slug === "string" ? itemName(type, system.slug, name) : name;
  const description = typeof system.description === "string" ? entryText(type, system.description) : "";
  const fields = { ...system, description, quantity: 0, price };
  return JSON.stringify([type, folded(shownName) || name, fields, effects.map(shared)]);
}

/** What is worn takes in no other, which would be worn too. More of a weapon in hand are only its spares. */
export function canGrow(stack: ItemState): boolean {
  return isGoods(stack) && (stack.isRollable || !stack.isEquipped);
}
