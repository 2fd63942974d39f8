/** What an import would do to one store, row by row. It writes nothing. */
import { isObject } from "../../../rules/json.ts";
import { type Phrase, phrase } from "../../../rules/refusal.ts";
import { type Pause, ROWS_BETWEEN_PAUSES } from "../pause.ts";
import { withDefaults } from "../read-entries.ts";
import type { Entry, Remark } from "../shapes.ts";
import { earnedValues, mergedDocument, type MergeRules, newDocument, replacedActor, sparingEarned } from "./merge.ts";
import { nameKey, Namesakes } from "./namesakes.ts";
import { isAlike, type Store, type StoredDocument, type Swap } from "./store.ts";

/** An entry, with where it comes from. */
export interface Row extends Entry {
  /** The file's name. Blank for a paste. */
  file: string;
  /** It is an exported document, not the few values of a line. */
  isWhole: boolean;
  /** The ids of the columns that its text has. */
  columns: readonly string[];
}

export const FATES = ["leftOut", "new", "updated", "merged", "unchanged"] as const;
export type Fate = (typeof FATES)[number];

export interface PlannedRow {
  row: Row;
  fate: Fate;
  /** The row's own, then the plan's. */
  remarks: Remark[];
  /** None for a row that is left out. Rows of one name share it. */
  swap: Swap | undefined;
  /** How many sheets it changes besides. */
  reach?: Phrase;
}

export interface StorePlan {
  store: Store;
  rows: PlannedRow[];
  /** Only those that change something. */
  swaps: Swap[];
}

export function isReadable({ remarks }: Pick<Entry, "remarks">): boolean {
  return remarks.every(({ kind }) => kind !== "unreadable");
}

export function leftOut(row: Row, key?: string): PlannedRow {
  const reasons: Remark[] = key ? [{ kind: "unreadable", why: phrase(key, { name: row.source.name }) }] : [];
  return { row, fate: "leftOut", remarks: [...reasons, ...row.remarks], swap: undefined };
}

function remarksOfText({ remarks }: Row): Remark[] {
  return remarks.filter(({ isOfDefaults }) => !isOfDefaults);
}

function hasLog({ system: { log, receipts } }: StoredDocument): boolean {
  const slots = [receipts, ...(isObject(log) ? Object.values(log) : [])];
  return slots.some((slot) => Array.isArray(slot) && slot.length > 0);
}

function keptRemarks(
  rules: MergeRules,
  { isCharacter, owner = "" }: Store,
  stored: StoredDocument,
  row: Row,
): Remark[] {
  const isKept = isCharacter && Object.keys(earnedValues(rules, stored, row.source)).length > 0;
  return isKept ? [{ kind: "ignored", why: phrase("QUATUOR.importWindow.keptLevel", { name: owner }) }] : [];
}

/** `current` with the row laid over it. A character's skill is measured against what was `earned` before the import. */
function updated(
  rules: MergeRules,
  store: Store,
  current: StoredDocument,
  row: Row,
  earned?: StoredDocument,
): StoredDocument {
  const given = store.isCharacter && earned ? sparingEarned(rules, earned, row.source) : row.source;
  const merged = mergedDocument(rules, current, given);
  if (isAlike(merged, current)) return current;
  return row.isWhole && rules.types[current.type]?.isActor ? replacedActor(rules, current, given) : merged;
}

function planUpdate(rules: MergeRules, store: Store, before: StoredDocument, row: Row): PlannedRow {
  const after = updated(rules, store, before, row, before);
  // A file knows nothing of what happened at the table since it was saved.
  if (row.isWhole && after !== before && hasLog(before)) return leftOut(row, "QUATUOR.importWindow.played");
  const remarks = [...remarksOfText(row), ...keptRemarks(rules, store, before, row)];
  return { row, fate: "updated", remarks, swap: { id: before._id, before, after, isExact: row.isWhole } };
}

function planCreation(rules: MergeRules, store: Store, row: Row): PlannedRow {
  const id = store.idFor(row.source.name);
  const after = newDocument(rules, withDefaults(row), id);
  return { row, fate: "new", remarks: row.remarks, swap: { id, before: undefined, after, isExact: true } };
}

function planRepeat(rules: MergeRules, store: Store, { row: first, swap }: PlannedRow, row: Row): PlannedRow {
  if (!swap?.after || (row.isWhole && hasLog(swap.after))) return leftOut(row, "QUATUOR.importWindow.played");
  swap.after = updated(rules, store, swap.after, row, swap.before);
  const key = first.file === row.file ? "QUATUOR.importWindow.repeats" : "QUATUOR.importWindow.repeatsOtherFile";
  const why = phrase(key, { line: first.line });
  return { row, fate: "merged", remarks: [...remarksOfText(row), { kind: "guessed", why }], swap };
}

/** A row updates the stored document of its sub-type and name, else makes one. One of the same name completes it. */
export async function planStore(
  rules: MergeRules,
  store: Store,
  stored: readonly StoredDocument[],
  rows: readonly Row[],
  pause?: Pause,
): Promise<StorePlan> {
  const namesakes = new Namesakes(stored, rules.skillType);
  const earlierByName = new Map<string, PlannedRow>();

  function planRow(row: Row): PlannedRow {
    if (!isReadable(row)) return leftOut(row);
    const key = nameKey(row.source);
    const before = namesakes.take(row.source);
    const earlier = earlierByName.get(key);
    if (earlier && !before) return planRepeat(rules, store, earlier, row);
    const planned = before ? planUpdate(rules, store, before, row) : planCreation(rules, store, row);
    earlierByName.set(key, planned);
    if (before && !earlierByName.has(nameKey(before))) earlierByName.set(nameKey(before), planned);
    return planned;
  }

  const planned: PlannedRow[] = [];
  for (let start = 0; start < rows.length; start += ROWS_BETWEEN_PAUSES) {
    if (start > 0) await pause?.();
    planned.push(...rows.slice(start, start + ROWS_BETWEEN_PAUSES).map(planRow));
  }
  const swaps: Swap[] = [];
  // Only now, since a later row of the same name may have put a value back.
  for (const each of planned) {
    if (!each.swap || each.fate === "merged") continue;
    if (isAlike(each.swap.before, each.swap.after)) each.fate = "unchanged";
    else swaps.push(each.swap);
  }
  return { store, rows: planned, swaps };
}
