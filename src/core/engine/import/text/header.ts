/** Tells the header of a table from its titles and from its rows. */
import { folded } from "../../../rules/input.ts";
import { IMPORT_LIMITS } from "../limits.ts";
import type { GridRow, Labels } from "../shapes.ts";
import { filled, hasLetter, isNumber, shareOf } from "./words.ts";

/** How many rows may stand above a header, and how many under it are looked at. */
const REACH = 30;

export interface Header {
  /** Its place among the rows. */
  index: number;
  /** How many of its cells can only be labels. None means that it is a guess. */
  strength: number;
}

function columnUnder(rows: readonly GridRow[], index: number, column: number): string[] {
  const first = rows[index]?.cells.findIndex(Boolean) ?? 0;
  // The header may come again, at the top of each page.
  const isRepeat = ({ cells }: GridRow): boolean => cells[first] === rows[index]?.cells[first];
  const below = rows.slice(index + 1, index + 1 + REACH).filter((row) => !isRepeat(row));
  return filled(below.map(({ cells }) => cells[column] ?? ""));
}

/** "Vigueur" labels a column of numbers, but is a value in a column of other scores' names. */
function strengthOf(rows: readonly GridRow[], index: number, labels: Labels): number {
  const cells = rows[index]?.cells.slice(0, IMPORT_LIMITS.columns) ?? [];
  const written = filled(cells);
  const [first = ""] = written;
  if (written.length < 2) return 0;
  const isAlone = index === rows.length - 1;
  if (isAlone && !labels.isLabel(first)) return 0;
  const sure = cells.filter((cell, column) => {
    return labels.isLabel(cell) && shareOf(columnUnder(rows, index, column), (below) => labels.isLabel(below)) < 0.5;
  });
  const numbers = written.filter(isNumber).length;
  if (numbers > 0 && sure.length <= numbers + 1) return 0;
  if (sure.length < 2 && (isAlone || labels.isSkill(first))) return 0;
  const isUnderRows = rows.slice(0, index).some((row) => filled(row.cells).length >= written.length);
  return isUnderRows && sure.length < 2 ? 0 : sure.length;
}

/** Words that we do not know, above a column that holds only numbers. */
function isUnknownHeader(rows: readonly GridRow[], index: number, labels: Labels): boolean {
  const cells = rows[index]?.cells.slice(0, IMPORT_LIMITS.columns) ?? [];
  const written = filled(cells);
  if (written.some((cell) => /\d/.test(cell) || labels.isSkill(cell))) return false;
  return cells.some((cell, column) => {
    const below = columnUnder(rows, index, column);
    return hasLetter(cell) && below.length >= 2 && below.every(isNumber);
  });
}

export function findHeader(rows: readonly GridRow[], labels: Labels): Header | undefined {
  const strengths = rows.slice(0, REACH).map((_, index) => strengthOf(rows, index, labels));
  // A row of merged cells, such as "Scores", may stand just above the true header.
  const sure = strengths.findIndex((strength, index) => strength >= 2 && strength >= (strengths[index + 1] ?? 0));
  const index = sure >= 0 ? sure : strengths.indexOf(1);
  if (index >= 0) return { index, strength: strengths[index] ?? 0 };
  const first = rows.findIndex((row) => filled(row.cells).length >= 2);
  return first >= 0 && isUnknownHeader(rows, first, labels) ? { index: first, strength: 0 } : undefined;
}

/** Whether a later row heads a new page or a second table: it opens as the header does, and holds only words. */
export function isHeaderAgain(cells: readonly string[], header: readonly string[], labels: Labels): boolean {
  const written = filled(cells);
  const [first = ""] = filled(header);
  if (written.length < 2 || folded(written[0] ?? "") !== folded(first)) return false;
  return shareOf(written, (cell) => labels.isLabel(cell) || header.includes(cell)) > 0.5;
}
