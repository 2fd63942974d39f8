/** The faces of a die, from 1 up. */
export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

/** How many ways each total can come up: `ways[total]`, for totals of 0 and more. */
export type Ways = readonly number[];

/** Adds fair dice, each given as the list of what its faces count for. */
export function waysToRoll(dice: readonly (readonly number[])[]): Ways {
  let ways: number[] = [1];
  for (const die of dice) {
    const next = new Array<number>(ways.length + Math.max(...die)).fill(0);
    ways.forEach((count, total) => {
      for (const value of die) next[total + value] = (next[total + value] ?? 0) + count;
    });
    ways = next;
  }
  return ways;
}

export function chanceOfAtLeast(ways: Ways, needed: number): number {
  let all = 0;
  let enough = 0;
  ways.forEach((count, total) => {
    all += count;
    if (total >= needed) enough += count;
  });
  return enough / all;
}
