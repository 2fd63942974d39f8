/** Makes a grid of the rows of a table: finds its header, and sets aside what is not an entry. */
import { folded } from "../../../rules/input.ts";
import { checkCell, checkColumnCount, checkRowCount } from "../limits.ts";
import type { Grid, GridRow, Labels, Remark } from "../shapes.ts";
import { findHeader, isHeaderAgain } from "./header.ts";
import { excerpt, guessed, ignored, inLineOrder } from "./remarks.ts";
import { namesRowOf, turned } from "./turned-table.ts";
import { filled, isPageNumber, isRule, shareOf } from "./words.ts";

const TOTAL = /^(?:sous-|sub|grand )?tota(?:l|ls|ux)(?: général)?\s?:?$/i;
const COMMENT = /^(?:#|\/\/|\* |(?:sources?|notes?|nb|n\.b\.)\s?:)/i;

function textOf(row: GridRow): string {
  return filled(row.cells).join(" · ");
}

/** The number of cells up to the last one that holds something. */
function widthOf(row: GridRow): number {
  return row.cells.findLastIndex((cell) => cell !== "") + 1;
}

/** With no header, the lone cells above the first full row are titles, unless such rows are common. */
function countTitles(rows: readonly GridRow[], labels: Labels): number {
  const first = rows.findIndex((row) => filled(row.cells).length > 1 || labels.isSkill(textOf(row)));
  const isCommon = shareOf(rows.slice(first), (row) => filled(row.cells).length === 1) > 0.25;
  return first < 0 || isCommon ? 0 : first;
}

/** Why this row is no entry, if it is none. */
function reasonToDrop(row: GridRow): string | undefined {
  const written = filled(row.cells);
  const [first = ""] = written;
  if (TOTAL.test(first)) return "QUATUOR.importText.total";
  if (written.length > 1) return undefined;
  if (isPageNumber(first)) return "QUATUOR.importText.pageNumber";
  return COMMENT.test(first) ? "QUATUOR.importText.comment" : undefined;
}

/** Where each cell under a later header goes. Labels that are new are added to the header. */
function placesUnder(later: GridRow, header: string[]): number[] {
  const free = header.map(folded) as (string | undefined)[];
  return later.cells.slice(0, widthOf(later)).map((label) => {
    const place = free.indexOf(folded(label));
    if (place >= 0) free[place] = undefined;
    else header.push(label);
    checkColumnCount(header.length, later.line);
    return place >= 0 ? place : header.length - 1;
  });
}

function rearranged(row: GridRow, places: readonly number[], width: number): GridRow {
  const cells = Array.from({ length: width }, () => "");
  for (const [column, place] of places.entries()) cells[place] = row.cells[column] ?? "";
  return { line: row.line, cells: [...cells, ...row.cells.slice(places.length)] };
}

/** A row that does not fit its header has often lost or gained a separator, which shifts its values. */
function doubtAbout(row: GridRow, head: GridRow, areRowsWhole: boolean): Remark | undefined {
  const columns = head.cells.length;
  const width = widthOf(row);
  if (width > columns) return guessed("QUATUOR.importText.longRow", row.line, { cells: width, columns });
  if (filled(row.cells).length === 1 && widthOf(head) > 1) {
    return guessed("QUATUOR.importText.loneCell", row.line, { text: excerpt(textOf(row)) });
  }
  const cells = row.cells.length;
  if (!areRowsWhole || cells >= widthOf(head)) return undefined;
  return guessed("QUATUOR.importText.shortRow", row.line, { cells, columns: widthOf(head) });
}

/** Gives every row the same cells, less the columns that are blank from top to bottom. */
function squared(header: readonly string[], rows: readonly GridRow[], remarks: Remark[]): Grid {
  const width = rows.reduce((widest, row) => Math.max(widest, widthOf(row)), header.length);
  const columns = Array.from({ length: width }, (_, column) => column).filter((column) => {
    return Boolean(header[column]) || rows.some((row) => row.cells[column]);
  });
  return {
    layout: "table",
    header: columns.map((column) => header[column] ?? ""),
    rows: rows.map(({ line, cells }) => ({ line, cells: columns.map((column) => cells[column] ?? "") })),
    remarks: inLineOrder(remarks),
  };
}

/** The rows that hold something, with their cells trimmed. */
export function writtenRows(rows: readonly GridRow[]): GridRow[] {
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.trim()) }))
    .filter((row) => !filled(row.cells).every(isRule));
}

function readTurnedTable(rows: readonly GridRow[], start: number): Grid {
  const remarks = rows.slice(0, start).map((row) => ignored("QUATUOR.importText.title", row.line, textOf(row)));
  const [head, ...entries] = turned(rows.slice(start));
  remarks.push(guessed("QUATUOR.importText.turned", head?.line ?? 1));
  return squared(head?.cells ?? [], entries, remarks);
}

/** Reads rows that come from `writtenRows`. */
export function readTable(rows: readonly GridRow[], labels: Labels): Grid {
  for (const row of rows) {
    checkColumnCount(widthOf(row), row.line);
    for (const cell of row.cells) checkCell(cell, row.line);
  }
  const namesRow = namesRowOf(rows, labels);
  if (namesRow >= 0) return readTurnedTable(rows, namesRow);
  const found = findHeader(rows, labels);
  let head = found && rows[found.index];
  const titles = rows.slice(0, found?.index ?? countTitles(rows, labels));
  const remarks = titles.map((row) => ignored("QUATUOR.importText.title", row.line, textOf(row)));
  if (head && found?.strength === 0) {
    remarks.push(guessed("QUATUOR.importText.unknownHeader", head.line, { text: excerpt(textOf(head)) }));
  }
  const header = head?.cells.slice(0, widthOf(head)) ?? [];
  const body = rows.slice(titles.length + (head ? 1 : 0));
  const areRowsWhole = shareOf(body, (row) => row.cells.length >= header.length) > 0.5;
  const entries: GridRow[] = [];
  let places: number[] | undefined;
  for (const row of body) {
    const reason = reasonToDrop(row);
    if (reason) {
      remarks.push(ignored(reason, row.line, textOf(row)));
    } else if (head && isHeaderAgain(row.cells, header, labels)) {
      remarks.push(ignored("QUATUOR.importText.headerAgain", row.line, textOf(row)));
      places = placesUnder(row, header);
      head = row;
    } else {
      const doubt = head && doubtAbout(row, head, areRowsWhole);
      if (doubt) remarks.push(doubt);
      entries.push(places ? rearranged(row, places, header.length) : row);
      checkRowCount(entries.length);
    }
  }
  return squared(header, entries, remarks);
}
