/** What is drawn of an item, under its row and on its sheet. */
import type { ItemModel } from "../../data/item-model.ts";

/** One figure of a stat line. */
export interface Stat {
  label: string;
  value: string;
  note?: string;
}

export interface Line {
  name?: string;
  text: string;
  note?: string | undefined;
  /** The classes of a Font Awesome icon. */
  icon?: string;
  isMuted?: boolean;
}

/** A titled part of an entry. It is left out when it has no line. */
export interface Passage {
  title: string;
  lines: Line[];
}

/** For the `q/core/entry` partial. */
export interface EntryView {
  kind: string;
  stats: Stat[];
  qualities: string[];
  passages: Passage[];
  price: string;
  html: string;
}

/** A macro or a module may have given it Foundry's own icon, which says nothing of its kind. */
export function iconOf({ parent: item }: ItemModel): string {
  if (item.img && item.img !== Item.DEFAULT_ICON) return item.img;
  return Item.implementation.getDefaultArtwork(item._source).img;
}
