import { ActorModel, type LedgerEntry, modelAt, modelOf } from "../data/actor-model.ts";
import type { Deed } from "../game.ts";
import { type Bag, type Change, pull, push, raise } from "../rules/changes.ts";
import { requireInteger } from "../rules/checks.ts";
import { parseText } from "../rules/input.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";

export function textInput(input: Bag, name: string): string {
  const value = input[name] ?? "";
  if (typeof value !== "string") throw new Refusal("QUATUOR.refuse.malformed");
  return parseText("QUATUOR.field.note", value, LIMITS.name * 2);
}

/** Writes experience earned (positive) or spent (negative) in the ledger. `refund` is what a refund takes back. */
export function ledgerEntry(label: string, amount: number, refund: Change[] = []): Change {
  const entry: Omit<LedgerEntry, "id"> = { label, amount, refund };
  return push("experience", entry);
}

export function requireExperience(actor: Actor, price: number): void {
  const left = modelAt(actor.uuid, ActorModel)?.experienceLeft ?? 0;
  if (price > 0 && price > left) throw new Refusal("QUATUOR.refuse.short", { name: "QUATUOR.experience.title", left });
}

export const LEDGER_DEEDS: Record<string, Deed> = {
  adjust(actor, input) {
    const pool = modelOf(actor)
      ?.pools()
      .find(({ path }) => path === input.path);
    if (!pool) throw new Refusal("QUATUOR.refuse.malformed");
    const by = requireInteger(pool.label, input.by, -LIMITS.score, LIMITS.score);
    return { label: "QUATUOR.adjust.title", note: textInput(input, "note"), changes: [raise(pool.path, by)] };
  },

  experience(actor, input) {
    const amount = requireInteger("QUATUOR.field.amount", input.amount, -LIMITS.experience, LIMITS.experience);
    requireExperience(actor, -amount);
    const note = textInput(input, "note");
    return { label: "QUATUOR.experience.title", note, changes: [ledgerEntry(note, amount)] };
  },

  refund(actor, input) {
    const entry = modelOf(actor)?.experience.find(({ id }) => id === input.id);
    if (!entry) throw new Refusal("QUATUOR.refuse.usedUp");
    requireExperience(actor, entry.amount);
    const changes = [pull("experience", entry.id), ...entry.refund];
    return { label: "QUATUOR.experience.refund", note: entry.label, changes };
  },
};
