import type { Grid, Labels, Remark } from "../shapes.ts";
import { areBlocks, blockLinesOf } from "./block-lines.ts";
import { readBlocks } from "./blocks.ts";
import { linesOf } from "./lines.ts";
import { readList } from "./list.ts";
import { withoutFurniture } from "./page-furniture.ts";
import { inLineOrder } from "./remarks.ts";
import { spacedRows } from "./spaced-table.ts";
import { readTable } from "./table.ts";
import { withWrapsJoined } from "./wraps.ts";

/** Reads text that no separator cuts into columns, as a page of a book gives it. */
export function readPageText(text: string, labels: Labels): Grid {
  const remarks: Remark[] = [];
  const lines = withWrapsJoined(withoutFurniture(linesOf(text), labels, remarks), remarks);
  const rows = spacedRows(lines, labels, remarks);
  if (rows) {
    const table = readTable(rows, labels);
    return { ...table, remarks: inLineOrder([...remarks, ...table.remarks]) };
  }
  const sorted = blockLinesOf(lines, labels);
  return areBlocks(sorted, labels) ? readBlocks(sorted, labels, remarks) : readList(lines, labels, remarks);
}
