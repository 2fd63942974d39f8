/** Reads a table copied from a PDF, where only spaces part the columns. */
import type { GridRow, Labels, Remark } from "../shapes.ts";
import { isValue } from "./labels.ts";
import type { Line } from "./lines.ts";
import { excerpt, guessed, ignored } from "./remarks.ts";
import { labelsOn } from "./strips.ts";
import { hasLetter, isNumber, shareOf, splitOutsideBrackets } from "./words.ts";

const TITLES_ABOVE = 5;
const LONGEST_ROW = 1000;
const OPERATOR = /^[+x×*/]$/;
/** The unit of "12 m" or "3 po". */
const UNIT = /^\p{Ll}{1,3}\.?$/u;

/** How many words, from this one, make a known skill or choice. */
function phraseLength(words: readonly string[], start: number, labels: Labels): number {
  const isKnown = (count: number): boolean => {
    const taken = words.slice(start, start + count);
    if (taken.length < count || !taken.every((word) => /^[\p{L}'’-]+$/u.test(word))) return false;
    return labels.isSkill(taken.join(" ")) || labels.fieldsHolding(taken.join(" ")).length > 0;
  };
  return [4, 3, 2].find(isKnown) ?? 1;
}

/** The words of a row, with each formula, measure and known skill as one. */
function termsOf(text: string, labels: Labels): string[] {
  const words = splitOutsideBrackets(text, /\s/g);
  const terms: string[] = [];
  for (let index = 0; index < words.length;) {
    const length = phraseLength(words, index, labels);
    const word = words.slice(index, index + length).join(" ");
    const before = words[index - 1] ?? "";
    const isOperation =
      OPERATOR.test(word) || OPERATOR.test(before) || (/^[+x×]\d/.test(word) && labels.isLabel(before));
    const isAside = word.startsWith("(") && !OPERATOR.test(words[index + 1] ?? "");
    const isAttached = isOperation || isAside || (UNIT.test(word) && isNumber(before));
    terms.push(isAttached && index > 0 ? `${terms.pop() ?? ""} ${word}` : word);
    index += length;
  }
  return terms;
}

/** Wide gaps part the cells. Without them, each column takes one term from the end, and the name is what is left. */
function cellsOf(line: Line, width: number, labels: Labels): string[] | undefined {
  if (line.spaced.length === width) return line.spaced;
  if (line.text.length > LONGEST_ROW) return undefined;
  const terms = termsOf(line.text, labels);
  const nameLength = terms.length - width + 1;
  return nameLength < 1 ? undefined : [terms.slice(0, nameLength).join(" "), ...terms.slice(nameLength)];
}

function headerOn(line: Line, labels: Labels): string[] {
  const found = line.text.includes(":") ? [] : labelsOn(line.text, labels);
  return found.length > 1 && line.spaced.length > 1 ? line.spaced : found;
}

/** The header and the rows under it, if this is such a table. What is set aside goes to `remarks`. */
export function spacedRows(lines: readonly Line[], labels: Labels, remarks: Remark[]): GridRow[] | undefined {
  const start = lines.slice(0, TITLES_ABOVE).findIndex((line) => headerOn(line, labels).length > 1);
  const head = lines[start];
  if (!head || /[,;]/.test(head.text)) return undefined;
  const header = headerOn(head, labels);
  const body = lines.slice(start + 1).map((line) => {
    return { line, cells: line.text === head.text ? header : cellsOf(line, header.length, labels) };
  });
  const isRow = ({ line, cells }: (typeof body)[number]): boolean => {
    if (!cells || !hasLetter(cells[0] ?? "") || isNumber(cells[0] ?? "") || line.text.includes(":")) return false;
    return cells === line.spaced || cells.slice(1).some((cell) => /\d/.test(cell) || isValue(cell, labels));
  };
  if (shareOf(body, isRow) < 0.6) return undefined;
  for (const { line, text } of lines.slice(0, start)) remarks.push(ignored("QUATUOR.importText.title", line, text));
  if (body.some(({ line, cells }) => cells !== line.spaced))
    remarks.push(guessed("QUATUOR.importText.spaces", head.line));
  const rows = [{ line: head.line, cells: header }];
  for (const row of body) {
    const { line, text } = row.line;
    if (!row.cells || !isRow(row)) {
      remarks.push(ignored("QUATUOR.importText.misfit", line, text));
      continue;
    }
    const [name = ""] = row.cells;
    if (/\d/.test(name) && row.cells !== row.line.spaced) {
      remarks.push(guessed("QUATUOR.importText.numberInName", line, { text: excerpt(name) }));
    }
    rows.push({ line, cells: row.cells });
  }
  return rows;
}
