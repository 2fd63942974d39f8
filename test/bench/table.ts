import { GAME_IDS } from "../support/games.ts";

type Sign = "<" | "≤" | "≥" | "=";
/** What is measured, its target, and its figure for each game or for the whole system. */
export type Row = [what: string, target: [Sign, number], figures: (number | undefined)[]];

const meets = (figure: number, [sign, bound]: Row[1]) =>
  ({ "<": figure < bound, "≤": figure <= bound, "≥": figure >= bound, "=": figure === bound })[sign];
export const passes = ([, target, figures]: Row) =>
  figures.every((figure) => figure === undefined || meets(figure, target));
export const shown = (figure?: number) =>
  figure?.toLocaleString("en", figure < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }) ?? "";

export function tableOf(rows: Row[]): string {
  const lines = rows.map((row) => {
    const [what, [sign, bound], figures] = row;
    return [
      what,
      `${sign} ${shown(bound)}`,
      ...GAME_IDS.map((_, n) => shown(figures[n])),
      passes(row) ? "pass" : "MISS",
    ];
  });
  const cells = [["What", "Target", ...GAME_IDS, ""], ...lines];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return cells.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}
