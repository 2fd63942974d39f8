import { type Coin, type Coins, exchangeRuns, withoutZeros } from "./coins.ts";

/** What each of `heads` gets of an amount, coin by coin. */
export function plainShare(amount: Coins, heads: number): Coins {
  const counts = Object.entries(amount).map(([id, count]) => [id, Math.floor(count / heads)] as const);
  return withoutZeros(Object.fromEntries(counts));
}

/** The same, but what is left of a coin is changed into the next one down, wherever a rate links them. */
export function shareWithChange(coins: readonly Coin[], amount: Coins, heads: number): Coins {
  const share: Coins = {};
  for (const run of exchangeRuns(coins)) {
    let left = 0;
    for (const { id, worth } of run.toReversed()) {
      left += worth * (amount[id] ?? 0);
      const count = Math.floor(left / (worth * heads));
      share[id] = count;
      left -= count * worth * heads;
    }
  }
  return withoutZeros(share);
}
