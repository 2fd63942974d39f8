import { requireInteger } from "../../rules/checks.ts";
import { type Field, integer, labelled, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { refundChanges, whyNoRefund } from "../advancement/refunds.ts";
import type { ActorState } from "./actor.ts";
import type { Change } from "./changes.ts";
import { actorCommand } from "./command.ts";
import { commonChange } from "./stored.ts";

/** A few words that a user adds to a line of the log. */
export function noteField(): Field<string> {
  return labelled("QUATUOR.field.note", text("", LIMITS.name * 2));
}

/** Records experience earned (positive) or spent (negative). */
export function addExperience(label: string, amount: number): Change {
  return commonChange.push("experience", { label, amount, refund: [] });
}

export function requireExperience({ experienceLeft: left }: ActorState, price: number): void {
  if (price > 0 && price > left) throw new Refusal("QUATUOR.refuse.short", { name: "QUATUOR.experience.title", left });
}

export const ADJUST = actorCommand(
  "adjust",
  {
    path: text(),
    // Its real bounds are checked below, where the refusal can name the pool.
    by: labelled("QUATUOR.adjust.by", integer(0, -Infinity, Infinity)),
    note: noteField(),
  },
  (actor, { path, by, note }) => {
    const pool = actor.pools().find((candidate) => candidate.path === path);
    if (!pool) throw new Refusal("QUATUOR.refuse.malformed");
    requireInteger(pool.label, by, -LIMITS.score, LIMITS.score);
    return { label: "QUATUOR.adjust.title", note, changes: [{ op: "add", path, by }] };
  },
);

export const ADD_EXPERIENCE = actorCommand(
  "experience",
  { amount: labelled("QUATUOR.field.amount", integer(0, -LIMITS.experience, LIMITS.experience)), note: noteField() },
  (actor, { amount, note }) => {
    requireExperience(actor, -amount);
    return { label: "QUATUOR.experience.title", note, changes: [addExperience(note, amount)] };
  },
);

export const REFUND_EXPERIENCE = actorCommand("refund", { id: text() }, (actor, { id }) => {
  const entry = actor.experience.find((candidate) => candidate.id === id);
  if (!entry) throw new Refusal("QUATUOR.refuse.usedUp");
  refuseIf(whyNoRefund(actor, entry));
  requireExperience(actor, entry.amount);
  const changes = [commonChange.pull("experience", entry.id), ...refundChanges(actor, entry)];
  return { label: "QUATUOR.experience.refund", note: entry.label, changes };
});
