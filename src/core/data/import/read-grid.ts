import { checkLineCount, checkTextSize } from "../../engine/import/limits.ts";
import type { Grid, Labels } from "../../engine/import/shapes.ts";
import { readPageText } from "../../engine/import/text/page-text.ts";
import { readTable } from "../../engine/import/text/table.ts";
import { rememberedLabels } from "../../engine/import/text/labels.ts";
import { Refusal } from "../../rules/refusal.ts";
import { delimitedRows } from "./delimited.ts";

const BYTE_ORDER_MARK = /^\ufeff+/gm;
/** Forums and chats put a table between two such lines. */
const FENCE = /^```\w*$/gm;
const LINE_END = /\r\r?\n|[\r\u0085\u2028\u2029]/g;

/** Cuts a paste or a file's text into rows and columns, be it a table, a list or stat blocks. */
export function readGrid(pasted: string, typeLabels: Labels): Grid {
  checkTextSize(pasted);
  if (pasted.includes("\0")) throw new Refusal("QUATUOR.importText.notText");
  const text = pasted.replace(BYTE_ORDER_MARK, "").replace(LINE_END, "\n").replace(FENCE, "");
  checkLineCount(text);
  const labels = rememberedLabels(typeLabels);
  const rows = delimitedRows(text, labels);
  return rows ? readTable(rows, labels) : readPageText(text, labels);
}
