import type { ItemState } from "../actors/actor.ts";

/** Whether its sub-type is counted, as gear is and a skill is not. */
export function hasQuantity(item: ItemState): boolean {
  return item.storedAt("quantity") !== undefined;
}

export function quantityOf(stack: ItemState): number {
  return Number(stack.storedAt("quantity"));
}
