/** From documents to a table that imports back unchanged, and the blank table to fill in. */
import { isSameJson, valueAt } from "../../rules/json.ts";
import { type Column, type Format, newDraft, refusalOf, spelling } from "./columns/column.ts";
import { whole } from "./columns/defaults.ts";
import { guarded } from "./columns/formula-guard.ts";
import { isBlank } from "./columns/cell-values.ts";
import { KEPT_COLUMN, keptCell, storedLeaves } from "./columns/kept-data.ts";
import { wholeSystem } from "./context.ts";
import type { DocumentSource } from "./shapes.ts";

export function blankRows({ columns }: Format): string[][] {
  return [columns.filter(({ isUsual }) => isUsual).map(({ label }) => label)];
}

/** A document's values in words. A field that it leaves out shows its default. */
export function cellsOf(source: DocumentSource, columnIds: readonly string[], format: Format): string[] {
  const full = { ...source, system: wholeSystem(format.context, source) };
  return columnIds.map((id) => {
    const column = format.byId.get(id);
    return column ? spelling(column, full) : "";
  });
}

/** The usual columns, and the others that some document uses. Each field is in only one. */
function exportedColumns(sources: readonly DocumentSource[], format: Format): Column[] {
  const blank = whole(format, newDraft(format.type).source);
  const exported: Column[] = [];
  for (const column of format.columns.filter((each) => "write" in each)) {
    if (exported.some(({ paths }) => paths.some((path) => column.paths.includes(path)))) continue;
    const unused = spelling(column, blank);
    if (column.isUsual || sources.some((source) => spelling(column, source) !== unused)) exported.push(column);
  }
  return exported;
}

/** Reads the cells as an import would, and keeps as data whatever they do not give back. */
function rowOf(source: DocumentSource, columns: readonly Column[], { context, type }: Format): string[] {
  const cells = columns.map((column) => ({ column, cell: spelling(column, source) }));
  const draft = { ...newDraft(type), isExact: true };
  const unread = new Set<Column>();
  for (const { column, cell } of cells.filter((each) => !isBlank(guarded(each.cell)))) {
    const isList = column.id in context.types;
    if (isList || refusalOf(() => column.read(cell, draft, column.label))) unread.add(column);
  }
  const read = wholeSystem(context, draft.source);
  const paths = storedLeaves(context, type).map(([path]) => path);
  const lost = new Set(paths.filter((path) => !isSameJson(valueAt(read, path), valueAt(source.system, path))));
  const isLossy = (column: Column): boolean =>
    column.id === "name" ? draft.source.name !== source.name : column.paths.some((path) => lost.has(path));
  const shownOnly = cells.filter(({ column }) => unread.has(column) || isLossy(column));
  const kept = new Set([...lost, ...shownOnly.flatMap(({ column }) => column.paths)]);
  const byColumn = new Map(shownOnly.map(({ column, cell }) => [column.id, cell]));
  return [...cells.map(({ cell }) => guarded(cell)), keptCell(context, source, [...kept], byColumn)];
}

/** A header, then a row for each document. No cell would run as a formula. */
export function exportRows(documents: readonly DocumentSource[], format: Format): string[][] {
  const { context, byId } = format;
  const sources = documents.map((document) => ({ ...document, system: wholeSystem(context, document) }));
  const columns = exportedColumns(sources, format);
  const header = [...columns.map(({ label }) => label), byId.get(KEPT_COLUMN)?.label ?? ""];
  return [header, ...sources.map((source) => rowOf(source, columns, format))];
}
