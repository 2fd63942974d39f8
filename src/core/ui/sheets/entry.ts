/** An item as it is read: under its row, and on its sheet. */
import type { ItemModel } from "../../data/item-model.ts";
import { enrichedText } from "./editor.ts";

/** For the `q/core/entry` partial. */
export interface EntryView {
  facts: string[];
  html: string;
}

/** A macro or a module may have given it Foundry's own icon, which says nothing of its kind. */
export function iconOf({ parent: item }: ItemModel): string {
  if (item.img && item.img !== Item.DEFAULT_ICON) return item.img;
  return Item.implementation.getDefaultArtwork(item._source).img;
}

export async function entryView(item: ItemModel): Promise<EntryView> {
  return { facts: item.facts(), html: await enrichedText(item.parent, item.description) };
}
