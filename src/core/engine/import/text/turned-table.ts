/** Tables that give each entry a column, with the labels down the side. */
import { checkColumnCount, checkRowCount } from "../limits.ts";
import type { GridRow, Labels } from "../shapes.ts";
import { filled, isNumber, shareOf } from "./words.ts";

/** The row of names above rows that each open with a label, or -1. */
export function namesRowOf(rows: readonly GridRow[], labels: Labels): number {
  const index = rows.findIndex(({ cells }) => filled(cells.slice(1)).length > 1);
  const names = filled(rows[index]?.cells.slice(1) ?? []);
  const sides = rows.slice(index + 1).map(({ cells }) => cells[0] ?? "");
  const isLabel = (text: string): boolean => labels.isLabel(text) && !labels.isSkill(text);
  if (index < 0 || names.some((name) => isNumber(name) || labels.isLabel(name))) return -1;
  return new Set(sides.filter(isLabel)).size > 1 && shareOf(sides, isLabel) >= 0.5 ? index : -1;
}

/** Columns become rows, all at the line of the names. */
export function turned(rows: readonly GridRow[]): GridRow[] {
  const line = rows[0]?.line ?? 1;
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  checkColumnCount(rows.length, line);
  checkRowCount(width - 1);
  const columns = Array.from({ length: width }, (_, column) => rows.map(({ cells }) => cells[column] ?? ""));
  return columns.filter((cells) => cells.some(Boolean)).map((cells) => ({ line, cells }));
}
