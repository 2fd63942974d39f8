import { expect } from "@playwright/test";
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
  return gridOf([["What", "Target", ...GAME_IDS, ""], ...lines]);
}

/** Prints the table, and fails on a miss. */
export function report(rows: Row[]) {
  console.log(`\n${tableOf(rows)}\n`);
  expect(rows.filter((row) => !passes(row)).length, "targets missed").toBe(0);
}

/** A Markdown table. */
export function gridOf([head, ...lines]: string[][]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...lines].map((line) => line[column].length)));
  const cells = [head, widths.map((width) => "-".repeat(width)), ...lines];
  return cells.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}
