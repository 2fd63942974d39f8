import { type EffectState, effectState } from "../engine/active-effects/state.ts";
import type { ItemState, NamedScore } from "../engine/actors/actor.ts";
import type { DocumentSource } from "../engine/actors/changes.ts";
import type { Option } from "../engine/forms/controls.ts";
import { type Gauge, gaugePath, gaugeRulesFor } from "../engine/gauges/gauge.ts";
import { gaugeNames, gaugePathsIn } from "../engine/gauges/names.ts";
import { entryText, itemName } from "../engine/pack-texts.ts";
import type { PowerLimits } from "../engine/powers/rules.ts";
import { hasWorkings, type Working, WORKING } from "../engine/powers/working.ts";
import { SYSTEM } from "../engine/system.ts";
import { idOf, storedHouse } from "../foundry/lookups.ts";
import { MOST_COINS } from "../rules/coins.ts";
import { count, flag, html, keyed, labelled, list, optional, type Schema, text } from "../rules/fields.ts";
import { valueAt } from "../rules/json.ts";
import { sourceOf } from "./effects.ts";
import { type ModelClass, SystemModel, withFields } from "./model.ts";

/** What an item reads of its owner's model, which this file cannot import. */
interface GaugeHolder {
  gauges: Gauge[];
  house: typeof storedHouse;
}

/** The compendia's fists and fangs. The copies that worlds already hold have no box ticked to say so. */
const NATURAL_SLUGS = ["fists", "bareHands", "fangs"];

const LONGEST_GIST = 120;

/** Holds a name that a user typed though it is the compendium's in the other language, so that it is left alone. */
export const TYPED_NAME = `flags.${SYSTEM}.typedName`;

/** What every item stores, and what the core asks of each game's items. */
export class ItemModel extends SystemModel<Item> implements ItemState {
  declare slug: string;
  declare description: string;
  declare workings: Working[];

  static override storedFields = {
    ...SystemModel.storedFields,
    slug: text(),
    description: html(),
    workings: list(WORKING),
  };

  get id(): string {
    return idOf(this.parent);
  }

  /** In the user's language while it bears its compendium entry's name. Its document keeps the stored one. */
  get name(): string {
    const { name, type } = this.parent;
    const shown = itemName(type, this.slug, name);
    return shown === name || valueAt(this.parent, TYPED_NAME) === name ? name : shown;
  }

  get type(): string {
    return this.parent.type;
  }

  /** The start of its text, without its secrets. */
  get gist(): string {
    const { body } = new DOMParser().parseFromString(this.description, "text/html");
    for (const secret of body.querySelectorAll(".secret")) secret.remove();
    const gist = (body.querySelector("p") ?? body).textContent.trim();
    return gist.length > LONGEST_GIST ? `${gist.slice(0, LONGEST_GIST - 1)}…` : gist;
  }

  get isRollable(): boolean {
    return false;
  }

  get source(): DocumentSource {
    return this.parent.toObject() as unknown as DocumentSource;
  }

  get effects(): EffectState[] {
    return this.parent.effects.map((effect) => effectState(sourceOf(effect), this, effect.isSuppressed));
  }

  /** The gauges that it can name: its owner's, and those of all characters. */
  get gauges(): Gauge[] {
    const owner = this.parent.actor?.system as unknown as GaugeHolder | undefined;
    const rules = gaugeRulesFor(this.type);
    return [...(owner?.gauges ?? []), ...(owner?.house(rules) ?? storedHouse(rules)).gauges];
  }

  get namedGauges(): NamedScore[] {
    const paths = gaugePathsIn(this.effects, this.workings);
    return paths.length > 0 ? gaugeNames(this.gauges.filter((gauge) => paths.includes(gaugePath(gauge)))) : [];
  }

  get isEquipped(): boolean | undefined {
    const flag = this.storedAt("equipped") ?? this.storedAt("worn");
    return typeof flag === "boolean" ? flag : undefined;
  }

  get isAvailable(): boolean {
    return this.storedAt("quantity") !== 0;
  }

  get isNatural(): boolean {
    return this.storedAt("natural") === true || NATURAL_SLUGS.includes(this.slug);
  }

  get isConsumable(): boolean {
    return this.storedAt("quantity") !== undefined && this.isEquipped === undefined && !this.isRollable;
  }

  /** Whether it can be given workings, and effects to give. What is rolled can only if its game casts it. */
  get mayWork(): boolean {
    return !this.isRollable;
  }

  /** Whether it can have effects to give. One whose game has a card of its own for that needs no workings. */
  get mayGive(): boolean {
    return this.mayWork;
  }

  get powerLimits(): PowerLimits {
    return {};
  }

  /** Whether its row gets the core's Use button. */
  get isUsable(): boolean {
    return this.mayWork && !this.isRollable && hasWorkings(this);
  }

  get skillLinkPaths(): string[] {
    return [];
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.slug && this.description) this.description = entryText(this.type, this.description);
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

interface GoodsData {
  quantity: number;
  /** Of one, by the id of each coin. */
  price: Record<string, number | null>;
  natural: boolean;
}

const GOODS_SCHEMA: Schema<GoodsData> = {
  quantity: count(1),
  price: keyed(optional(0, MOST_COINS)),
  natural: labelled("QUATUOR.loot.natural", flag()),
};

/** Gear: an item that has a price and can change hands. Its facts say how many, unless `showsQuantity` is false. */
export function withQuantity<Model extends ItemModel>(
  Base: ModelClass<Model>,
  { showsQuantity = true } = {},
): ModelClass<Model & { quantity: number }> {
  class Gear extends withFields<ItemModel, GoodsData>(Base, GOODS_SCHEMA) {
    override facts(): string[] {
      return showsQuantity && this.quantity !== 1 ? [`× ${this.quantity}`, ...super.facts()] : super.facts();
    }

    override inputs(): Record<string, false | Option[]> {
      const isSettled = !this.natural && (this.isNatural || this.isConsumable);
      return isSettled ? { ...super.inputs(), natural: false } : super.inputs();
    }
  }
  return Gear as ModelClass<Model & Gear>;
}

export function itemModelOf(item: Item | null | undefined): ItemModel | undefined {
  const system: unknown = item?.system;
  return system instanceof ItemModel ? system : undefined;
}

/** An item's name as this user reads it. */
export function shownName(item: Item): string {
  return (itemModelOf(item) ?? item).name;
}
