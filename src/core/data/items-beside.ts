import { type ItemModel, itemModelOf } from "./item-model.ts";

/** Its owner's items or, when it has no owner, the world's. */
export function itemsBeside({ parent }: ItemModel): ItemModel[] {
  return [...(parent.actor?.items ?? game.items)].flatMap((item) => itemModelOf(item) ?? []);
}
