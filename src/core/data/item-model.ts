import type { ItemState } from "../engine/actors/actor.ts";
import type { Option } from "../engine/forms/controls.ts";
import { idOf } from "../foundry/lookups.ts";
import { count, html, text } from "../rules/fields.ts";
import { type ModelClass, SystemModel, withFields } from "./model.ts";

/** What every item stores, and what the core asks of each game's items. */
export class ItemModel extends SystemModel<Item> implements ItemState {
  declare slug: string;
  declare description: string;

  static override storedFields = { ...SystemModel.storedFields, slug: text(), description: html() };

  get id(): string {
    return idOf(this.parent);
  }

  get name(): string {
    return this.parent.name;
  }

  get type(): string {
    return this.parent.type;
  }

  get isRollable(): boolean {
    return false;
  }

  get skillLinkPaths(): string[] {
    return [];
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

/** Gear: an item that comes in numbers, and says so among its facts unless `showsQuantity` is false. */
export function withQuantity<Model extends ItemModel>(
  Base: ModelClass<Model>,
  { showsQuantity = true } = {},
): ModelClass<Model & { quantity: number }> {
  class Gear extends withFields<ItemModel, { quantity: number }>(Base, { quantity: count(1) }) {
    override facts(): string[] {
      return showsQuantity && this.quantity !== 1 ? [`× ${this.quantity}`, ...super.facts()] : super.facts();
    }
  }
  return Gear as ModelClass<Model & Gear>;
}

export function itemModelOf(item: Item | null | undefined): ItemModel | undefined {
  const system: unknown = item?.system;
  return system instanceof ItemModel ? system : undefined;
}
