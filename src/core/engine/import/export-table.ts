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
  for (const column of format.columns.filter(({ write }) => write)) {
    if (exported.some(({ paths }) => paths.some((path) => column.paths.includes(path)))) continue;
    const unused = spelling(column, blank);
    if (column.isUsual || sources.some((source) => spelling(column, source) !== unused)) exported.push(column);
  }
  return exported;
}

/** The fields that the cells alone would not give back, found by reading them as an import does. */
function lostPaths(source: DocumentSource, columns: readonly Column[], format: Format): string[] {
  const { context, type } = format;
  const draft = { ...newDraft(type), isExact: true };
  const lost = new Set<string>();
  for (const column of columns.filter(({ id, paths }) => id === "name" || paths.length > 0)) {
    const cell = spelling(column, source);
    if (isBlank(guarded(cell)) || !refusalOf(() => column.read(cell, draft, column.label))) continue;
    for (const path of column.paths) lost.add(path);
  }
  const read = wholeSystem(context, draft.source);
  for (const [path] of storedLeaves(context, type)) {
    if (!isSameJson(valueAt(read, path), valueAt(source.system, path))) lost.add(path);
  }
  // A cell is compared with the kept data only when they hold all its fields.
  const whole = columns.flatMap(({ paths }) => (paths.some((path) => lost.has(path)) ? paths : []));
  return [...new Set([...lost, ...whole]), ...(draft.source.name === source.name ? [] : ["name"])];
}

/** A header, then a row for each document. No cell would run as a formula. */
export function exportRows(documents: readonly DocumentSource[], format: Format): string[][] {
  const { context, byId } = format;
  const sources = documents.map((document) => ({ ...document, system: wholeSystem(context, document) }));
  const columns = exportedColumns(sources, format);
  const header = [...columns.map(({ label }) => label), byId.get(KEPT_COLUMN)?.label ?? ""];
  const rows = sources.map((source) => [
    ...columns.map((column) => guarded(spelling(column, source))),
    keptCell(context, source, lostPaths(source, columns, format)),
  ]);
  return [header, ...rows];
}
