import { checkLineCount, checkTextSize } from "../../engine/import/limits.ts";
import type { Grid, Labels } from "../../engine/import/shapes.ts";
import { readTable, writtenRows } from "../../engine/import/text/table.ts";
import { rememberedLabels } from "../../engine/import/text/words.ts";
import { Refusal } from "../../rules/refusal.ts";
import { delimitedRows } from "./delimited.ts";

/** Cuts a paste or a file's text into rows and columns, be it a table, a list or stat blocks. */
export function readGrid(pasted: string, typeLabels: Labels): Grid {
  checkTextSize(pasted);
  if (pasted.includes("\0")) throw new Refusal("QUATUOR.importText.notText");
  const text = pasted
    .replaceAll("\ufeff", "")
    .replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  checkLineCount(text);
  const labels = rememberedLabels(typeLabels);
  const lines = text.split("\n").map((cell, index) => ({ line: index + 1, cells: [cell] }));
  return readTable(delimitedRows(text, labels) ?? writtenRows(lines), labels);
}
