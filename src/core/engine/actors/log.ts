import { text } from "../../rules/fields.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import type { UserRef } from "../world.ts";
import type { CommandType } from "./command.ts";
import { dependentOn, undoFirst } from "./dependencies.ts";
import type { Receipt } from "./stored.ts";

/** Takes back the line of an actor's log that has this receipt key. */
export const UNDO_LOG_LINE: CommandType<{ key: string }> = { name: "undo", schema: { key: text() } };

function touches(receipt: Receipt, path: string): boolean {
  return receipt.done.some((applied) => "path" in applied && applied.path === path);
}

/** Turns are undone newest first, and so is experience. An award, which comes from a card, builds on nothing. */
function buildsOn(later: Receipt, receipt: Receipt): boolean {
  const bothTouch = (path: string): boolean => touches(receipt, path) && touches(later, path);
  return !later.undoneBy && (bothTouch("marks") || (!later.card && bothTouch("experience")));
}

/** Why this user cannot undo a line of an actor's log. The sheet's button and the writer both ask here. */
export function undoRefusal(receipt: Receipt, log: readonly Receipt[], user: UserRef): Phrase | undefined {
  if (receipt.card) return phrase("QUATUOR.refuse.undoOnCard");
  if (!user.isGM && receipt.user !== user.id) return phrase("QUATUOR.refuse.notYourMove");
  const later = log.slice(log.indexOf(receipt) + 1);
  const obstacle = later.findLast((other) => buildsOn(other, receipt)) ?? dependentOn(receipt, later);
  return obstacle && undoFirst(obstacle);
}
