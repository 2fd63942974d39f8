import Papa from "papaparse";
import { language } from "../../engine/text.ts";

/** Excel reads a file as UTF-8 only after this mark. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet pastes tabs, and opens a file whose cells are parted as its language has them. */
export function tableText(rows: string[][], as: "file" | "clipboard"): string {
  if (as === "clipboard") return Papa.unparse(rows, { delimiter: "\t", newline: "\n" });
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter: language() === "fr" ? ";" : "," })}\r\n`;
}
