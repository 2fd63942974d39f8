/** What an import would do to a whole destination, which may be several stores. */
import { phrase, Refusal } from "../../../rules/refusal.ts";
import type { Pause } from "../pause.ts";
import type { MergeRules } from "./merge.ts";
import { isReadable, leftOut, type PlannedRow, planStore, type Row, type StorePlan } from "./plan.ts";
import type { Store } from "./store.ts";

export interface ImportPlan {
  /** In the order given. */
  rows: PlannedRow[];
  writes: StorePlan[];
}

/** A sheet's log keeps a copy of what it was given. */
const MOST_ROWS_ON_A_SHEET = 500;

function checkSheetRows(count: number): void {
  if (count > MOST_ROWS_ON_A_SHEET)
    throw new Refusal("QUATUOR.importWindow.refuse.sheetRows", { max: MOST_ROWS_ON_A_SHEET });
}

/** `misfit` is the key of the reason why a row that has no store is left out. */
export async function planImport(
  rules: MergeRules,
  rows: readonly Row[],
  storeFor: (type: string) => Store | undefined,
  misfit: string,
  pause?: Pause,
): Promise<ImportPlan> {
  const rowsByStore = new Map<Store, Row[]>();
  for (const row of rows.filter(isReadable)) {
    const store = storeFor(row.source.type);
    if (!store) continue;
    const own = rowsByStore.get(store) ?? [];
    own.push(row);
    rowsByStore.set(store, own);
  }
  const writes: StorePlan[] = [];
  for (const [store, own] of rowsByStore) {
    if (store.owner !== undefined) checkSheetRows(own.length);
    writes.push(await planStore(rules, store, await store.read(), own, pause));
  }
  const planned = new Map(writes.flatMap((plan) => plan.rows).map((each) => [each.row, each]));
  return { rows: rows.map((row) => planned.get(row) ?? leftOut(row, isReadable(row) ? misfit : undefined)), writes };
}

/** Extends a plan for the list of skills to the sheets of the characters who are already there. */
export async function withCharacters(
  rules: MergeRules,
  plan: ImportPlan,
  sheets: readonly Store[],
): Promise<ImportPlan> {
  const listed = plan.rows.filter(({ swap }) => swap);
  checkSheetRows(listed.length);
  // A character who lacks a skill gets all that the list knows of it.
  const rows = listed.map(({ row, swap }): Row => ({
    ...row,
    remarks: [],
    defaults: { ...row.defaults, system: swap?.after?.system ?? {} },
  }));
  const sheetPlans: StorePlan[] = [];
  for (const sheet of sheets) sheetPlans.push(await planStore(rules, sheet, await sheet.read(), rows));

  for (const [index, planned] of listed.entries()) {
    if (planned.fate === "merged") continue;
    const onSheets = sheetPlans.flatMap((sheetPlan) => sheetPlan.rows[index] ?? []);
    const count = onSheets.filter(({ fate }) => fate === "new" || fate === "updated").length;
    planned.remarks = [...planned.remarks, ...onSheets.flatMap(({ remarks }) => remarks)];
    if (count === 0) continue;
    planned.reach = phrase("QUATUOR.importWindow.onSheets", { count });
    if (planned.fate === "unchanged") planned.fate = "updated";
  }
  return { rows: plan.rows, writes: [...plan.writes, ...sheetPlans] };
}
