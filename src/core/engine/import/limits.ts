import { Refusal } from "../../rules/refusal.ts";

/** Far above a whole book's worth. Past them, an import is refused before anything is written. */
export const IMPORT_LIMITS = {
  bytes: 20_000_000,
  characters: 20_000_000,
  lines: 200_000,
  rows: 10_000,
  columns: 500,
  cell: 500_000,
} as const;

export function checkTextSize(text: string): void {
  const max = IMPORT_LIMITS.characters;
  if (text.length > max) throw new Refusal("QUATUOR.importText.tooLong", { max: max / 1_000_000 });
}

export function checkLineCount(text: string): void {
  const max = IMPORT_LIMITS.lines;
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    count += 1;
    if (count > max) throw new Refusal("QUATUOR.importText.tooManyLines", { max });
  }
}

export function checkRowCount(count: number): void {
  const max = IMPORT_LIMITS.rows;
  if (count > max) throw new Refusal("QUATUOR.importText.tooManyRows", { max });
}

export function checkColumnCount(count: number, line: number): void {
  const max = IMPORT_LIMITS.columns;
  if (count > max) throw new Refusal("QUATUOR.importText.tooManyColumns", { line, max });
}

export function checkCell(cell: string, line: number): void {
  const max = IMPORT_LIMITS.cell;
  if (cell.length > max) throw new Refusal("QUATUOR.importText.cellTooLong", { line, max });
}
