import { Refusal } from "../../../core/rules/index.ts";
import { dieReaches } from "./die.ts";
import { RAISE, USUAL_DIFFICULTY } from "./test.ts";

/** 0 opened the opposition, 1 answers. */
export type Side = 0 | 1;
export type Pair<T> = readonly [T, T];
export const SIDES: readonly Side[] = [0, 1];

/** What a side says in its turn: it bids a declared raise, bids a free one, or passes. */
export const CALLS = ["raise", "free", "pass"] as const;
export type Call = (typeof CALLS)[number];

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

/** A target that does not roll resists with three times its most fitting Vertu. */
export function passiveDifficulty(virtue?: number): number {
  return virtue === undefined ? USUAL_DIFFICULTY : 3 * virtue;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** What both sides face after so many bids. */
export function targetAfter(bids: number): number {
  return USUAL_DIFFICULTY + RAISE * bids;
}

/** Where the bidding stands after these calls, the opener's first, given each side's free raises. */
export function bidding(calls: readonly Call[], free: Pair<number> = [0, 0]): Bidding {
  const raisesLeft: [number, number] = [...SHARES];
  const freeLeft: [number, number] = [...free];
  let side: Side = 0;
  let bids = 0;
  let over = false;
  for (const call of calls) {
    if (over) throw new Refusal("LOSS.refuse.bid", {}, "the bidding is over");
    if (call !== "pass") {
      const left = call === "free" ? freeLeft : raisesLeft;
      if (left[side] < 1) throw new Refusal("LOSS.refuse.bid", {}, "this side has no such raise left");
      left[side]--;
      bids++;
      side = otherSide(side);
    }
    over = call === "pass" || raisesLeft[side] + freeLeft[side] === 0;
  }
  const target = bids > 0 ? targetAfter(bids) : null;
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
  return SIDES.filter((side) => totals[side] === null);
}

/** Null while a roll is awaited. */
export function winnerOf(terms: Terms, totals: Pair<number | null>): Side | "draw" | null {
  if (toRoll(terms, totals).length > 0) return null;
  const { first, target } = terms;
  const meets = (side: Side): boolean => (totals[side] ?? -Infinity) >= (target ?? -Infinity);
  if (first !== null) {
    const second = otherSide(first);
    if (!meets(first)) return second;
    return meets(second) ? "draw" : first;
  }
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
    if (first !== null) {
      const otherFails = 1 - reaches(other, target ?? 0);
      // The second side wins without rolling when the first fails.
      return side === first ? reaches(side, target ?? 0) * otherFails : otherFails;
    }
    let chance = 0;
    const lowest = Math.max(bonuses[side] - FARTHEST, target ?? -Infinity);
    for (let total = lowest; total <= bonuses[side] + FARTHEST; total++) {
      chance += (reaches(side, total) - reaches(side, total + 1)) * (1 - reaches(other, total));
    }
    return chance;
  };
  return [wins(0), wins(1)];
}
