import { asCard, type Card, childIn, hasConceded, movesOf, type Viewer } from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import {
  type Bidding,
  bidding,
  type Call,
  otherSide,
  type Pair,
  type Side,
  SIDES,
  winnerOf,
} from "../rules/opposition.ts";
import { outcomeOf } from "./declaration.ts";
import { BID } from "./moves.ts";
import { type Declaration, OPPOSITION, type OppositionData, type SideData, TEST, type TestData } from "./types.ts";

/** An opposition between two sides, read from the answering card and its chain. */
export interface Duel {
  sides: readonly [Card<OppositionData>, Card<SideData>];
  /** The card that holds each side's die: its own or, after a bidding, a test. */
  rolls: Pair<Card<Declaration> | undefined>;
  bids: Bidding;
  totals: Pair<number | null>;
  winner: Side | "draw" | null;
}

export function rollSlot(side: Side): string {
  return `roll:${side}`;
}

/** A veiled roll counts for nothing until it is revealed. */
function totalOf(roll: Card<Declaration> | undefined): number | null {
  return roll && !roll.veil ? outcomeOf(roll).total : null;
}

export function duelOf(response: Card<SideData>): Duel | undefined {
  const opening = asCard(response.parent, OPPOSITION);
  const hasBidding = response.data.bidding;
  if (opening?.data.bidding !== hasBidding) return undefined;

  const sides = [opening, response] as const;
  // With no bidding, it is as if the opener had passed at once.
  const calls: Call[] = hasBidding ? movesOf(response, BID).map(({ data }) => data.call) : ["pass"];
  const bids = bidding(calls, [sumOf(opening.data.free), sumOf(response.data.free)]);
  const rollOf = (side: Side): Card<Declaration> | undefined =>
    hasBidding ? childIn(response, rollSlot(side), TEST) : sides[side];
  const rolls = [rollOf(0), rollOf(1)] as const;
  const totals = [totalOf(rolls[0]), totalOf(rolls[1])] as const;
  const yielded = SIDES.find((side) => hasConceded(response, sides[side].actor));
  if (yielded !== undefined) return { sides, rolls, bids, totals, winner: otherSide(yielded) };
  return { sides, rolls, bids, totals, winner: bids.speaker === null ? winnerOf(bids, totals) : null };
}

/** Whether the viewer may know every card of it. */
export function knowsDuel(viewer: Viewer, { sides, rolls }: Duel): boolean {
  return [...sides, ...rolls].every((card) => !card || viewer.knowsOutcome(card));
}

/** What a side rolls once the bids are in. Its costs are paid, and the free raises that it did not bid count +5. */
export function finalTest({ sides, bids }: Duel, side: Side): TestData {
  const kept = bids.freeLeft[side];
  return {
    ...sides[side].data,
    used: [],
    difficulty: bids.target ?? 0,
    free: kept > 0 ? [{ label: "LOSS.opposition.kept", value: kept }] : [],
    asEffect: 0,
    inspirations: 0,
    lifted: false,
    banked: [],
    purpose: "opposed",
    passive: false,
    margin: 0,
  };
}
