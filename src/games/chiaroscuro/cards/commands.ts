import {
  type ActorCommand,
  actorCommand,
  addExperience,
  changesTo,
  noteField,
  requireExperience,
} from "../../../core/engine/index.ts";
import { count, labelled, LIMITS, Refusal, text } from "../../../core/rules/index.ts";
import { requirePurchasable } from "../rules/experience.ts";
import { ACTOR } from "./actor.ts";
import type { LoreData } from "./items.ts";
import { upgradesOf } from "./upgrades.ts";

export interface BuyInput {
  /** The id of one of the actor's upgrades. */
  ware: string;
  /** No price list ships, so the buyer types it. */
  price: number;
  teacher: string;
}

export const BUY = actorCommand<BuyInput>(
  "buy",
  { ware: text(), price: labelled("CHIAROSCURO.buy.price", count(0, LIMITS.experience)), teacher: noteField() },
  ({ uuid }, { ware, price, teacher }, world) => {
    const actor = ACTOR.require(world, uuid);
    const upgrade = upgradesOf(actor).find(({ id }) => id === ware);
    if (!upgrade) throw new Refusal("CHIAROSCURO.refuse.noWare");
    const { id, axis, current, label, refund } = upgrade;
    requirePurchasable({ axis, current, teacher });
    requireExperience(actor, price);
    const changes = [...upgrade.changes];
    if (axis === "lore") changes.push(changesTo<LoreData>(id).set("teacher", teacher));
    changes.push(addExperience(label, -price, refund));
    return { label: "QUATUOR.experience.title", note: label, changes };
  },
);

export const commands: ActorCommand[] = [BUY];
