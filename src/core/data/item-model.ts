import type { Option } from "../forms/controls.ts";
import { html, type Schema, text } from "../foundry/fields.ts";
import { idOf } from "../foundry/lookups.ts";
import { SystemModel } from "./model.ts";

interface ItemData {
  /** An ASCII id that survives renaming and translation; blank on items that the table writes. */
  slug: string;
  description: string;
}

/** What every item stores, and what the core asks of each game's items. */
export class ItemModel extends SystemModel<Item> implements ItemData {
  declare slug: string;
  declare description: string;

  static override defineSchema(): Schema<ItemData> {
    return { ...super.defineSchema(), slug: text(), description: html() };
  }

  get id(): string {
    return idOf(this.parent);
  }

  get name(): string {
    return this.parent.name;
  }

  /** Whether a click, a hotbar macro or a roll link can roll this item. */
  get isRollable(): boolean {
    return false;
  }

  /** A few translated facts, shown in lists and when the item is posted to chat. */
  facts(): string[] {
    return [];
  }

  /**
   * How the item's sheet differs from one input a field: by path, `false` hides a field that does not apply, and a
   * list of options turns a text (or a list of texts) into a menu (or tick boxes).
   */
  inputs(): Record<string, false | Option[]> {
    return {};
  }
}

export function itemModelOf(item: Item | null | undefined): ItemModel | undefined {
  const system: unknown = item?.system;
  return system instanceof ItemModel ? system : undefined;
}
