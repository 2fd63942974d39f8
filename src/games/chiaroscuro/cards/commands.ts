import {
  type ActorCommand,
  actorCommand,
  addExperience,
  changesTo,
  noteField,
  requireExperience,
} from "../../../core/engine/index.ts";
import { labelled, LIMITS, optional, Refusal, text } from "../../../core/rules/index.ts";
import { requirePurchasable } from "../rules/experience.ts";
import { ACTOR } from "./actor.ts";
import { ERASE_GLYPH } from "./glyphs.ts";
import { findItem, LORE, type LoreData } from "./items.ts";
import { upgradesOf } from "./upgrades.ts";
import { endLearningWait, shortenBrewingWait } from "./waits.ts";

export interface BuyInput {
  /** The id of one of the actor's upgrades. */
  ware: string;
  /** No price list ships, so the buyer types it. 0 is a gift, and none is refused. */
  price: number | null;
  teacher: string;
}

export const BUY = actorCommand<BuyInput>(
  "buy",
  { ware: text(), price: labelled("CHIAROSCURO.buy.price", optional(0, LIMITS.experience)), teacher: noteField() },
  ({ uuid }, { ware, price, teacher }, world) => {
    const actor = ACTOR.require(world, uuid);
    const upgrade = upgradesOf(actor).find(({ id }) => id === ware);
    if (!upgrade) throw new Refusal("CHIAROSCURO.refuse.noWare");
    const { id, axis, current, label, refund } = upgrade;
    requirePurchasable({ axis, current, teacher });
    if (price === null) throw new Refusal("QUATUOR.refuse.required", { name: "CHIAROSCURO.buy.price" });
    requireExperience(actor, price);
    const changes = [...upgrade.changes];
    if (axis === "lore") changes.push(changesTo<LoreData>(id).set("teacher", teacher));
    changes.push(addExperience(label, -price, refund));
    return { label: "QUATUOR.experience.title", note: label, changes };
  },
);

/** Ends the wait for the lore with this id or, with any other, for the next potion. */
export const WAIVE_WAIT = actorCommand("waiveWait", { item: text() }, ({ uuid }, { item }, world) => {
  const actor = ACTOR.require(world, uuid);
  const lore = findItem(actor, LORE, item);
  const label = "CHIAROSCURO.wait.waived";
  if (lore) return { label, changes: [endLearningWait(lore.id)] };
  return { label, note: "CHIAROSCURO.list.potions", changes: shortenBrewingWait(actor.restOwed) };
});

export const commands: ActorCommand[] = [BUY, WAIVE_WAIT, ERASE_GLYPH];
