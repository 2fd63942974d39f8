import { text } from "../../rules/fields.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import type { UserRef } from "../world.ts";
import type { CommandType } from "./command.ts";
import type { Receipt } from "./stored.ts";

/** Takes back the line of an actor's log that has this receipt key. */
export const UNDO_LOG_LINE: CommandType<{ key: string }> = { name: "undo", schema: { key: text() } };

/** Lists in which each entry builds on those before it, so that they are undone newest first. */
const ORDERED_LISTS = ["marks", "experience"];

function touches(receipt: Receipt, path: string): boolean {
  return receipt.done.some((applied) => applied.op !== "status" && applied.path === path);
}

/** Why this user cannot undo a line of an actor's log. The sheet's button and the writer both ask here. */
export function undoRefusal(receipt: Receipt, log: readonly Receipt[], user: UserRef): Phrase | undefined {
  if (receipt.card) return phrase("QUATUOR.refuse.undoOnCard");
  if (!user.isGM && receipt.user !== user.id) return phrase("QUATUOR.refuse.notYourMove");
  const laterCommands = log.slice(log.indexOf(receipt) + 1).filter(({ undoneBy, card }) => !undoneBy && !card);
  const isBuiltOn = ORDERED_LISTS.some(
    (path) => touches(receipt, path) && laterCommands.some((later) => touches(later, path)),
  );
  return isBuiltOn ? phrase("QUATUOR.refuse.answered") : undefined;
}
