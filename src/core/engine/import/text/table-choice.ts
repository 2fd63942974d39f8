/** Whether a text is a table, and with which separator. */
import type { GridRow, Labels } from "../shapes.ts";
import { findHeader } from "./header.ts";
import { isValue } from "./labels.ts";
import { namesRowOf } from "./turned-table.ts";
import { filled, hasLetter, isNumber, shareOf } from "./words.ts";

/** The start of a text, cut at one separator. */
export interface Cut {
  separator: string;
  rows: GridRow[];
}

const LIST_MARK = /^(?:[^\p{L}\p{N}]|o|\d{1,3}[.)])$/u;

function isBalanced(cell: string): boolean {
  return cell.includes("(") === cell.includes(")");
}

/** The rows that the separator parts, and not by chance: after a bullet, or inside a parenthesis. */
function isParted({ cells }: GridRow): boolean {
  const [first = ""] = cells;
  return cells.length > (LIST_MARK.test(first) ? 2 : 1) && isBalanced(first);
}

/** "FOR⇥6⇥RÉS⇥5", or "Dégâts :⇥2d6". */
function isLabelledRow({ cells }: GridRow, labels: Labels): boolean {
  const written = filled(cells);
  const [first = "", second = ""] = written;
  if (labels.isLabel(first) && (first.endsWith(":") || (written.length === 2 && isNumber(second)))) return true;
  const pairs = written.filter((cell, index) => {
    const [label = "", value = ""] = cell.split(/[ :]+(?=[-+−]?\d+$)/, 2);
    return labels.isLabel(label) && (value !== "" || isNumber(written[index + 1] ?? ""));
  });
  return pairs.length >= 2;
}

/** Labels above nothing but numbers: the scores of one stat block, whose name is elsewhere. */
function isScoreStrip(rows: readonly GridRow[], index: number): boolean {
  const values = filled(rows[index + 1]?.cells ?? []);
  return (
    values.length > 1 &&
    (index > 0 || values.length > 2) &&
    !values.some((value) => hasLetter(value) && !isNumber(value))
  );
}

function headerStrength({ rows }: Cut, labels: Labels): number {
  const header = findHeader(rows, labels);
  if (!header || isScoreStrip(rows, header.index)) return 0;
  const head = rows[header.index];
  const body = rows.slice(header.index + 1);
  if (!head || !isParted(head) || isLabelledRow(head, labels)) return 0;
  if (header.strength >= 2) return header.strength;
  return shareOf(body, (row) => row.cells.length === head.cells.length) > 0.7 ? header.strength : 0;
}

/** Whether some column after the first holds values, which a list of names has not. */
function hasValueColumn(rows: readonly GridRow[], labels: Labels): boolean {
  const columns = rows[0]?.cells.slice(1, 50) ?? [];
  return columns.some((_, index) => {
    const cells = filled(rows.map((row) => row.cells[index + 1] ?? ""));
    return shareOf(cells, (cell) => isValue(cell, labels)) > 0.6;
  });
}

function isBareTable({ separator, rows }: Cut, labels: Labels): boolean {
  const parted = rows.filter((row) => isParted(row) && filled(row.cells).length > 1);
  if (parted.length === 0 || parted.length < rows.length / 2) return false;
  if (namesRowOf(rows, labels) >= 0 && parted.length > 2) return true;
  if (shareOf(parted, (row) => isLabelledRow(row, labels)) > 0.3) return false;
  const header = findHeader(rows, labels);
  if (header && isScoreStrip(rows, header.index)) return false;
  const isEven = shareOf(parted, (row) => row.cells.length === parted.at(-1)?.cells.length) > 0.7;
  if (separator !== "\t" && parted.some(({ cells }) => !cells.every(isBalanced))) return false;
  if (separator !== "\t" && (!isEven || parted.some(({ cells }) => cells[0]?.includes(":")))) return false;
  if (hasValueColumn(parted, labels)) return true;
  if (parted.length < 2 || !isEven || separator.startsWith(",")) return false;
  // Skills set in several columns are still a list.
  const firstShare = shareOf(parted, ({ cells }) => labels.isSkill(cells[0] ?? ""));
  const secondShare = shareOf(parted, ({ cells }) => labels.isSkill(cells[1] ?? ""));
  return firstShare === 0 || secondShare === 0;
}

/** The cut with the clearest header, else the first that gives even columns. None for a list or stat blocks. */
export function chooseCut(cuts: readonly Cut[], labels: Labels): Cut | undefined {
  const strengths = cuts.map((cut) => headerStrength(cut, labels));
  const strongest = Math.max(0, ...strengths);
  return strongest > 0 ? cuts[strengths.indexOf(strongest)] : cuts.find((cut) => isBareTable(cut, labels));
}
