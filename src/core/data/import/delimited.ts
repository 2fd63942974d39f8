/** Cuts a text into cells, with Papa Parse. */
import Papa from "papaparse";
import type { GridRow, Labels } from "../../engine/import/shapes.ts";
import { chooseCut } from "../../engine/import/text/table-choice.ts";
import { writtenRows } from "../../engine/import/text/table.ts";
import { Refusal } from "../../rules/refusal.ts";

const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 200;
/** Excel's way of naming the separator, on the first line. */
const SEPARATOR_LINE = /^"?sep=([^\n"])"?[\t;,]*(?=\n|$)/i;

interface Parsed {
  rows: GridRow[];
  /** The first line whose quotes do not pair up. */
  badQuoteLine?: number;
}

function parse(text: string, config: Papa.ParseConfig<string[]>): Parsed {
  const { data, errors } = Papa.parse<string[]>(text, { newline: "\n", ...config });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
  const error = errors.find(({ type }) => type === "Quotes");
  return { rows: writtenRows(rows), badQuoteLine: error && (rows[error.row ?? 0]?.line ?? 1) };
}

/** Papa Parse sees a quote only if it touches the separator, and people type a space between them. */
function withTightQuotes(text: string, separator: string): string {
  if (separator === "\t") return text;
  // Inside a quoted cell, quotes are doubled: a lone one after a separator opens a cell.
  const [first = "", ...others] = text.split(`${separator} "`);
  return (
    first + others.map((rest) => (rest.startsWith('"') ? `${separator} "${rest}` : `${separator}"${rest}`)).join("")
  );
}

function cut(text: string, separator: string, preview = 0): Parsed {
  const parsed = parse(withTightQuotes(text, separator), { delimiter: separator, preview });
  if (parsed.badQuoteLine === undefined || separator !== "\t") return parsed;
  // Spreadsheets copy a cell such as `"Le Borgne" Jack` as it is: its quotes are then text.
  const literal = parse(text, { delimiter: separator, preview, fastMode: true });
  const opensQuote = (cell: string): boolean => cell.startsWith('"') && !cell.includes('"', 1);
  return literal.rows.some((row) => row.cells.some(opensQuote)) ? parsed : literal;
}

/** The rows of the table that this text is, if it is one. Its lines end with "\n". */
export function delimitedRows(whole: string, labels: Labels): GridRow[] | undefined {
  const named = SEPARATOR_LINE.exec(whole)?.[1];
  const text = whole.replace(SEPARATOR_LINE, "");
  const samples = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => {
    return { separator, rows: cut(text, separator, SAMPLE_ROWS).rows };
  });
  const separator = named ?? chooseCut(samples, labels)?.separator;
  if (separator === undefined) return undefined;
  const { rows, badQuoteLine } = cut(text, separator);
  if (badQuoteLine !== undefined) throw new Refusal("QUATUOR.importText.openQuote", { line: badQuoteLine });
  return rows;
}
