import { type ActorCommand, actorCommand, ADVANCE, buy, noteField } from "../../../core/engine/index.ts";
import { text } from "../../../core/rules/index.ts";
import { ACTOR } from "./actor.ts";
import { advancement } from "./advancement.ts";
import { ERASE_GLYPH } from "./glyphs.ts";
import { findItem, LORE } from "./items.ts";
import { endLearningWait, shortenBrewingWait } from "./waits.ts";

/** A purchase, under the name and with the input that release 1.0 gave it. */
export const BUY = actorCommand(
  "buy",
  { ware: text(), price: ADVANCE.schema.price, teacher: noteField() },
  ({ uuid }, { ware, price, teacher }, world) =>
    buy(world, advancement, ACTOR.require(world, uuid), { ware, price, detail: teacher }),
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
