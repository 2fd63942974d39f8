import type { Receipt } from "../data/actor-model.ts";
import { type Phrase, phrase } from "../rules/refusal.ts";

function touches(receipt: Receipt, path: string): boolean {
  return receipt.done.some((done) => done.op !== "status" && done.path === path);
}

/** Why this user cannot undo a line of an actor's log. The sheet's button and the writer both ask here. */
export function undoRefusal(receipt: Receipt, log: readonly Receipt[], user: User): Phrase | undefined {
  if (receipt.card) return phrase("QUATUOR.refuse.undoOnCard");
  if (!user.isGM && receipt.user !== user.id) return phrase("QUATUOR.refuse.notYourMove");
  const later = log.slice(log.indexOf(receipt) + 1).filter(({ undoneBy }) => !undoneBy);
  const isBuiltOn = ["marks", "experience"].some(
    (path) => touches(receipt, path) && later.some((other) => !other.card && touches(other, path)),
  );
  return isBuiltOn ? phrase("QUATUOR.refuse.answered") : undefined;
}
