import { Refusal } from "../../../core/rules/refusal.ts";
import { dieReaches } from "./die.ts";
import { BASE_DIFFICULTY, RAISE } from "./test.ts";

/** 0 opened the opposition, 1 answers. */
export type Side = 0 | 1;
export type Pair<T> = readonly [T, T];
export type Call = "raise" | "free" | "pass";

export interface Bidding {
  bids: number;
  /** Null when nobody bid: the higher total then wins, however low. */
  target: number | null;
  /** Whose call it is; null once the bidding is over. */
  speaker: Side | null;
  /** Who rolls first because their bids ran out; null when both roll. */
  first: Side | null;
  raisesLeft: Pair<number>;
  freeLeft: Pair<number>;
}

/** Of the five declared raises, the opener has three. */
const SHARES = [3, 2] as const;

/** L15. */
export function passiveDifficulty(virtue?: number): number {
  return virtue === undefined ? BASE_DIFFICULTY : 3 * virtue;
}

export function otherSide(side: Side): Side {
  return side ? 0 : 1;
}

/** L17. Where the bidding stands after these calls, the opener's first, given each side's free raises. */
export function bidding(calls: readonly Call[], free: Pair<number> = [0, 0]): Bidding {
  const raisesLeft: [number, number] = [...SHARES];
  const freeLeft: [number, number] = [...free];
  let side: Side = 0;
  let bids = 0;
  let over = false;
  for (const call of calls) {
    const purse = call === "free" ? freeLeft : raisesLeft;
    if (over || (call !== "pass" && purse[side] < 1)) {
      throw new Refusal("LOSS.refuse.bid", {}, over ? "the bidding is over" : "this side has no such raise left");
    }
    if (call !== "pass") {
      purse[side]--;
      bids++;
      side = otherSide(side);
    }
    over = call === "pass" || raisesLeft[side] + freeLeft[side] === 0;
  }
  const target = bids ? BASE_DIFFICULTY + RAISE * bids : null;
  const first = over && raisesLeft[side] === 0 ? side : null;
  return { bids, target, speaker: over ? null : side, first, raisesLeft, freeLeft };
}

export type Terms = Pick<Bidding, "target" | "first">;

/** Who has yet to roll, given the totals so far. */
export function toRoll({ target, first }: Terms, totals: Pair<number | null>): Side[] {
  if (first !== null) {
    const total = totals[first];
    if (total === null) return [first];
    if (total < (target ?? 0)) return [];
  }
  return ([0, 1] as const).filter((side) => totals[side] === null);
}

/** L16 and L17. Null while a roll is awaited. */
export function winnerOf(terms: Terms, totals: Pair<number | null>): Side | "draw" | null {
  if (toRoll(terms, totals).length > 0) return null;
  const { first, target } = terms;
  const meets = (side: Side): boolean => (totals[side] ?? -Infinity) >= (target ?? -Infinity);
  if (first !== null) return !meets(first) ? otherSide(first) : meets(otherSide(first)) ? "draw" : first;
  const lead = (totals[0] ?? 0) - (totals[1] ?? 0);
  const higher = lead > 0 ? 0 : 1;
  return lead !== 0 && meets(higher) ? higher : "draw";
}

/** Chains that count for more than this, either way, have a chance below 1e-13. */
const FARTHEST = 130;

/** Each side's exact chance to win, given the totals before the die. What is left is a draw. */
export function oppositionOdds({ target, first }: Terms, bonuses: Pair<number>): Pair<number> {
  const reaches = (side: Side, total: number): number => dieReaches(total - bonuses[side]);
  const wins = (side: Side): number => {
    const other = otherSide(side);
    if (first !== null) return (side === first ? reaches(side, target ?? 0) : 1) * (1 - reaches(other, target ?? 0));
    let chance = 0;
    const lowest = Math.max(bonuses[side] - FARTHEST, target ?? -Infinity);
    for (let total = lowest; total <= bonuses[side] + FARTHEST; total++) {
      chance += (reaches(side, total) - reaches(side, total + 1)) * (1 - reaches(other, total));
    }
    return chance;
  };
  return [wins(0), wins(1)];
}
