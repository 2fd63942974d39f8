/** The one rule that links a weapon to the stack that it shoots. */
import type { ItemState } from "../actors/actor.ts";
import { refersTo, refTo } from "../actors/item-refs.ts";
import { hasQuantity } from "../goods/quantity.ts";

/** A weapon that may use ammunition. The core's `withAmmunition` implements it. */
export interface Shooter extends ItemState {
  /** A link to one of its owner's stacks; blank for none. */
  readonly ammunition: string;
  /** Whether it is a ranged weapon. Any other ignores its link. */
  readonly shoots: boolean;
}

export function isShooter(item: ItemState): item is Shooter {
  return "shoots" in item;
}

/** The stacks that a link means: by name, or else a renamed copy of the compendium's. */
export function findStacks(items: readonly ItemState[], ref: string): ItemState[] {
  if (ref === "") return [];
  const stacks = items.filter(hasQuantity);
  const named = stacks.filter(({ type, name }) => refersTo(type, ref, name));
  return named.length > 0 ? named : stacks.filter(({ slug }) => slug === ref);
}

/** The new links of the weapons that a renaming has left with nothing to shoot, by their ids. */
export function linksAfterRenaming(
  items: readonly ItemState[],
  stack: ItemState,
  formerName: string,
): { id: string; ammunition: string }[] {
  if (!hasQuantity(stack)) return [];
  return items
    .filter(isShooter)
    .filter(({ type, ammunition }) => refersTo(type, ammunition, formerName))
    .filter(({ ammunition }) => findStacks(items, ammunition).length === 0)
    .map(({ id }) => ({ id, ammunition: refTo(stack) }));
}
