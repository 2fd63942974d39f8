/** What, later in an actor's log, stands in the way of reversing a receipt. */
import { type Phrase, phrase } from "../../rules/refusal.ts";
import { INITIATIVE_MARK, WHOLE_COMBAT } from "../turns/fight.ts";
import type { AppliedChange, Location } from "./changes.ts";
import type { Receipt } from "./stored.ts";

function isWithin(inner: Location, outer: Location): boolean {
  return inner.item === outer.item && (inner.path === outer.path || inner.path.startsWith(`${outer.path}.`));
}

function reliesOn(later: Receipt, applied: AppliedChange): boolean {
  if (!("path" in applied) || applied.op === "rely") return false;
  return later.done.some((change) => change.op === "rely" && isWithin(applied, change));
}

/** Whether the fighter has played on the ranks that an initiative roll gave. */
function playsOn(later: Receipt, applied: AppliedChange): boolean {
  if (applied.op !== "push" || applied.path !== "marks" || applied.entry.kind !== INITIATIVE_MARK) return false;
  const { combat, round } = applied.entry;
  return later.done.some((change) => {
    if (change.op !== "push" || change.path !== "marks" || change.entry.combat !== combat) return false;
    return change.entry.kind !== INITIATIVE_MARK && (round === WHOLE_COMBAT || change.entry.round === round);
  });
}

/** Whether an initiative was cleared or replaced by hand. Correcting its card would bring it back. */
function clears(later: Receipt, applied: AppliedChange): boolean {
  if (applied.op !== "push" || applied.path !== "marks") return false;
  return later.done.some((change) => change.op === "pull" && change.entry.id === applied.entry.id);
}

/** Whether an item or an effect that was given has been changed or taken away since. */
function usesCreated(later: Receipt, applied: AppliedChange): boolean {
  if (applied.op !== "create") return false;
  const { _id: id } = applied.source;
  return later.done.some((change) =>
    "list" in change ? change.source._id === id : "item" in change && change.item === id,
  );
}

/** Whether the item that a change was made to has been taken away since. */
function takesItemOf(later: Receipt, applied: AppliedChange): boolean {
  return "item" in applied && later.done.some((change) => change.op === "delete" && change.source._id === applied.item);
}

export function undoFirst({ label, note }: Pick<Receipt, "label" | "note">): Phrase {
  if (!note) return phrase("QUATUOR.refuse.undoFirst", { name: label });
  return phrase("QUATUOR.refuse.undoFirstWithNote", { name: label, note });
}

export function isUndoFirst({ key }: Phrase): boolean {
  return key.startsWith("QUATUOR.refuse.undoFirst");
}

/**
 * The newest of the `later` receipts that depends on this one. With `isReplaced`, its effect is being applied anew,
 * as when an initiative is corrected: the fighter keeps what it has played.
 */
export function dependentOn(receipt: Receipt, later: readonly Receipt[], isReplaced = false): Receipt | undefined {
  const ties = [reliesOn, clears, usesCreated, takesItemOf, ...(isReplaced ? [] : [playsOn])];
  return later.findLast(
    (other) => !other.undoneBy && receipt.done.some((applied) => ties.some((isTied) => isTied(other, applied))),
  );
}

/** Where, in the log, a pool was first refilled after this receipt. What the receipt did to it no longer counts. */
export function refillAfter(receipt: Receipt, log: readonly Receipt[], pool: Location): Receipt | undefined {
  return log
    .slice(log.indexOf(receipt) + 1)
    .find(({ undoneBy, done }) => !undoneBy && done.some((applied) => isRefillOf(applied, pool)));
}

export function isRefillOf(applied: AppliedChange, pool: Location): boolean {
  return applied.op === "add" && applied.isRefill === true && isWithin(applied, pool);
}
