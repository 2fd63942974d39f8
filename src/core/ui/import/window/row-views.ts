/** The rows of the preview. Only those on screen are put into words. */
import type { ImportContext } from "../../../engine/import/context.ts";
import { cellsOf } from "../../../engine/import/export-table.ts";
import { type Column, type Format, formatOf } from "../../../engine/import/format.ts";
import type { Remark } from "../../../engine/import/shapes.ts";
import type { PlannedRow } from "../../../engine/import/write/plan.ts";
import { phraseText, t } from "../../../engine/text.ts";

interface ValueView {
  label: string;
  value: string;
  /** What it replaces. */
  former?: string;
}

const LONGEST_VALUE = 140;
const MOST_REMARKS = 8;
const ICONS = { guessed: "fa-circle-question", ignored: "fa-eye-slash", unreadable: "fa-triangle-exclamation" };

export function shortened(text: string, most = LONGEST_VALUE): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

export function typeLabel({ types }: ImportContext, type: string): string {
  return t(types[type]?.isActor ? `TYPES.Actor.${type}` : `TYPES.Item.${type}`);
}

export function remarkView({ kind }: Remark, text: string): object {
  return { kind, icon: ICONS[kind], label: t(`QUATUOR.importWindow.remark.${kind}`), text };
}

/** The columns of the text and the usual ones, then any other that holds more. Each field is in only one. */
function shownColumns(format: Format, { row, swap }: PlannedRow): Column[] {
  const written = format.columns.filter((column) => column.write !== undefined && column.id !== "name");
  function rankOf({ id, isUsual }: Column): number {
    if (isUsual) return 0;
    return row.columns.includes(id) ? 1 : 2;
  }
  const shown: Column[] = [];
  for (const column of written.toSorted((first, second) => rankOf(first) - rankOf(second))) {
    const isRepeated = shown.some(({ paths }) => paths.some((path) => column.paths.includes(path)));
    if (!isRepeated && (swap?.before ?? rankOf(column) < 2)) shown.push(column);
  }
  return shown;
}

/** A new document shows its usual values. An update shows all that changes, and what its text gives. */
function valuesOf(format: Format, planned: PlannedRow): ValueView[] {
  const { row, fate, swap } = planned;
  if (!swap?.after || fate === "merged") return [];
  const columns = shownColumns(format, planned);
  const ids = columns.map(({ id }) => id);
  const cells = cellsOf(swap.after, ids, format);
  const formerCells = swap.before ? cellsOf(swap.before, ids, format) : cells;
  return columns.flatMap(({ id, label }, index) => {
    const value = cells[index] ?? "";
    const former = formerCells[index] ?? "";
    if (value !== former) return [{ label, value: shortened(value) || "—", former: shortened(former) || "—" }];
    const isTelling = value !== "" && (row.columns.includes(id) || !swap.before);
    return isTelling ? [{ label, value: shortened(value) }] : [];
  });
}

export function rowView(context: ImportContext, planned: PlannedRow, showsOrigin: boolean): object {
  const { row, fate, remarks, swap, reach } = planned;
  const { type, name } = swap?.after ?? row.source;
  const isKnown = type in context.types;
  const origin = showsOrigin ? [isKnown ? typeLabel(context, type) : "", row.file] : [];
  const hidden = remarks.length - MOST_REMARKS;
  const gravestFirst = remarks.toSorted((a, b) => Number(b.kind === "unreadable") - Number(a.kind === "unreadable"));
  return {
    line: row.line,
    fate,
    badge: t(`QUATUOR.importWindow.fate.${fate}`),
    name: shortened(name) || t("QUATUOR.importWindow.unnamed"),
    aside: [...origin, reach ? phraseText(reach) : ""].filter((part) => part !== "").join(" · "),
    values: isKnown ? valuesOf(formatOf(context, type), planned) : [],
    remarks: gravestFirst.slice(0, MOST_REMARKS).map((remark) => remarkView(remark, phraseText(remark.why))),
    moreRemarks: gravestFirst.slice(MOST_REMARKS).map((remark) => remarkView(remark, phraseText(remark.why))),
    moreLabel: hidden > 0 ? t("QUATUOR.importWindow.andMore", { count: hidden }) : "",
  };
}

/** Rows that are left out, then those with a remark, then the others in their order. */
export function problemsFirst(rows: readonly PlannedRow[]): PlannedRow[] {
  const rankOf = ({ fate, remarks }: PlannedRow): number => {
    if (fate === "leftOut") return 0;
    return remarks.length > 0 ? 1 : 2;
  };
  return rows.toSorted((first, second) => rankOf(first) - rankOf(second));
}
