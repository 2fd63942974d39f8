/** A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function guarded(cell: string): string {
  return FORMULA.test(cell) && !/^-\d+$/.test(cell) ? `'${cell}` : cell;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
