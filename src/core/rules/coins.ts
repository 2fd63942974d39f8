/** Coins, and the arithmetic of paying with them. */
import { sum } from "./sum.ts";

/** More of one coin than any purse holds. */
export const MOST_COINS = 999_999;

/** So many of each coin, by its id: a purse, a price or a payment. */
export type Coins = Record<string, number>;

export interface Coin {
  /** Made of the rank at which it was added. It outlasts any renaming or reordering, and is never given to another. */
  id: string;
  /** What the GM typed, or the stem of the game's keys in `lang/`. */
  name: string;
  /** What the GM typed for several of it. Blank when the name does not change, as "PO" does not. */
  plural: string;
  /** How many of the coin in play just below it make one. Null until the GM types it. */
  rate: number | null;
  /** It is out of play: purses keep it, and can only be rid of it. */
  isRemoved: boolean;
}

export interface ValuedCoin extends Coin {
  /** In the lowest coin of its run. */
  worth: number;
}

export function coinId(rank: number): string {
  return `c${rank}`;
}

/** Without the coins of which there are none. */
export function withoutZeros(amount: Readonly<Record<string, number | null>>): Coins {
  return Object.fromEntries(Object.entries(amount).flatMap(([id, count]) => (count ? [[id, count]] : [])));
}

export function addCoins(first: Coins, second: Coins): Coins {
  const total = { ...first };
  for (const [id, count] of Object.entries(second)) total[id] = (total[id] ?? 0) + count;
  return withoutZeros(total);
}

/** The groups of coins that rates link, each from its lowest. A coin that no rate reaches is alone in its own. */
export function exchangeRuns(coins: readonly Coin[]): ValuedCoin[][] {
  const runs: ValuedCoin[][] = [];
  for (const coin of coins.filter(({ isRemoved }) => !isRemoved)) {
    const run = runs.at(-1) ?? [];
    const below = run.at(-1);
    if (below && coin.rate) run.push({ ...coin, worth: below.worth * coin.rate });
    else runs.push([{ ...coin, worth: 1 }]);
  }
  return [...runs, ...coins.filter(({ isRemoved }) => isRemoved).map((coin) => [{ ...coin, worth: 1 }])];
}

export function worthOf(run: readonly ValuedCoin[], amount: Coins): number {
  return sum(run.map(({ id, worth }) => worth * (amount[id] ?? 0)));
}

/**
 * What paying adds to each coin of a run, change included. The coins asked for go first, then the smallest, and change
 * comes in the largest. The purse must be worth the price.
 */
export function paymentIn(run: readonly ValuedCoin[], purse: Coins, price: Coins): Coins {
  const paid = run.map(({ id, worth }) => {
    const held = purse[id] ?? 0;
    return { id, worth, held, count: Math.min(held, price[id] ?? 0) };
  });
  let due = worthOf(run, price) - sum(paid.map(({ count, worth }) => count * worth));
  for (const coin of paid) {
    const more = Math.min(coin.held - coin.count, Math.max(0, Math.ceil(due / coin.worth)));
    coin.count += more;
    due -= more * coin.worth;
  }
  for (const coin of paid.toReversed()) {
    const back = Math.floor(-due / coin.worth);
    coin.count -= back;
    due += back * coin.worth;
  }
  return withoutZeros(Object.fromEntries(paid.map(({ id, count }) => [id, -count])));
}
