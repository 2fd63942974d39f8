import { requireInteger } from "../../rules/checks.ts";
import { jsonObject, labelled, optional, text } from "../../rules/fields.ts";
import { folded, parseText } from "../../rules/input.ts";
import { type JsonObject, valueAt } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { priceAt, type PriceRule } from "../../rules/prices.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import { createItem, deleteItem } from "../actors/changes.ts";
import { type ActorCommand, actorCommand, type CommandResult, type CommandType } from "../actors/command.ts";
import { noteField, requireExperience } from "../actors/common-commands.ts";
import { commonChange } from "../actors/stored.ts";
import type { World } from "../world.ts";
import { withReserves } from "./refunds.ts";
import type { Acquisition, AdvancementRules, Ware } from "./wares.ts";

export interface PurchaseInput {
  /** The id of a ware, or the kind of an acquisition. */
  ware: string;
  /** The level that the buyer was shown, so that a second click buys no second one. */
  level?: number | null;
  /** The price that the buyer was shown or, where the GM has set none, the one agreed on. 0 is a gift. */
  price: number | null;
  detail?: string;
  /** For an acquisition: the item, with the id that it will have. */
  item?: JsonObject;
}

const PRICE = "QUATUOR.advance.price";
const ITEM = jsonObject();

export const ADVANCE: CommandType<PurchaseInput> = {
  name: "advance",
  schema: {
    ware: text(),
    level: optional(0, LIMITS.experience),
    price: labelled(PRICE, optional(0, LIMITS.experience)),
    detail: noteField(),
    item: ITEM,
  },
};

export function ruleFor(world: World, rules: AdvancementRules, kind: string): PriceRule | undefined {
  return [...world.house(rules.prices).rules, ...(rules.usualPrices ?? [])].find((rule) => rule.kind === kind);
}

/** Undefined when the GM has set none, or when the number that it follows from is missing. */
export function priceOf(world: World, rules: AdvancementRules, { kind, level, doubled }: Ware): number | undefined {
  const rule = ruleFor(world, rules, kind);
  const price = rule && level > 0 ? priceAt(rule, level) : undefined;
  return price !== undefined && doubled ? price * 2 : price;
}

/** The slug tells an item that was renamed, or taken in another language. */
export function hasTwinOf(actor: ActorState, type: string, item: JsonObject & { name: string }): boolean {
  const slug = valueAt(item, "system.slug");
  const ofType = actor.items.filter((owned) => owned.type === type);
  return ofType.some((owned) => folded(owned.name) === folded(item.name) || (owned.slug !== "" && owned.slug === slug));
}

export function itemWare(actor: ActorState, { kind, type, listedAt, doubled }: Acquisition, item: JsonObject): Ware {
  const { _id: id, name: typed } = item;
  if (typeof id !== "string" || typeof typed !== "string") throw new Refusal("QUATUOR.refuse.malformed");
  const name = parseText("QUATUOR.advance.name", typed, LIMITS.name);
  return {
    id: kind,
    kind,
    name,
    level: listedAt ? requireInteger(name, valueAt(item, `system.${listedAt}`) ?? 0, 0, LIMITS.score) : 1,
    doubled,
    check() {
      if (name === "") throw new Refusal("QUATUOR.advance.refuse.blank", { name: "QUATUOR.advance.name" });
      const isOwned = hasTwinOf(actor, type, { ...item, name }) || actor.items.some((owned) => owned.id === id);
      if (isOwned) throw new Refusal("QUATUOR.advance.refuse.owned", { name });
    },
    purchase: () => ({ note: name, changes: [createItem({ ...item, _id: id, name, type })], refund: [deleteItem(id)] }),
  };
}

export function requireWare(rules: AdvancementRules, actor: ActorState, { ware: id, item = {} }: PurchaseInput): Ware {
  const acquisition = rules.acquisitions?.(actor).find(({ kind }) => kind === id);
  const ware = acquisition ? itemWare(actor, acquisition, item) : rules.wares(actor).find((each) => each.id === id);
  if (!ware) throw new Refusal("QUATUOR.advance.refuse.gone");
  return ware;
}

/** Works the purchase out from the actor and the GM's prices as they are now. Throws a Refusal that says why not. */
export function buy(world: World, rules: AdvancementRules, actor: ActorState, input: PurchaseInput): CommandResult {
  const ware = requireWare(rules, actor, input);
  const { name, level, asks } = ware;
  const { detail = "" } = input;
  ware.check?.();
  if (ware.isAtBest) throw new Refusal("QUATUOR.advance.refuse.best", { name, score: ware.step?.from ?? "" });
  if ((input.level ?? level) !== level) throw new Refusal("QUATUOR.advance.refuse.moved", { name });
  if (asks && detail === "") throw new Refusal("QUATUOR.advance.refuse.blank", { name: asks.label });

  const setPrice = priceOf(world, rules, ware);
  const price = setPrice ?? input.price;
  if (price === null) throw new Refusal("QUATUOR.refuse.required", { name: PRICE });
  if ((input.price ?? price) !== price) throw new Refusal("QUATUOR.advance.refuse.price", { name, price });
  requireExperience(actor, requireInteger(PRICE, price, 0, LIMITS.experience));

  const { note, changes, refund } = ware.purchase(detail);
  const entry = { label: note, amount: 0 - price, refund, isAgreed: setPrice === undefined };
  return {
    label: "QUATUOR.experience.title",
    note,
    changes: [...withReserves(actor, changes), commonChange.push("experience", entry)],
  };
}

export function advanceCommand(rules: AdvancementRules): ActorCommand<PurchaseInput> {
  return actorCommand(ADVANCE.name, ADVANCE.schema, (actor, input, world) => buy(world, rules, actor, input));
}
