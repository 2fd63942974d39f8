import { asKind, childIn, movesNamed } from "../../../core/cards/queries.ts";
import type { Card } from "../../../core/cards/types.ts";
import { sumOf } from "../../../core/rules/sum.ts";
import { type Bidding, bidding, type Call, type Pair, type Side, winnerOf } from "../rules/opposition.ts";
import { outcomeOf } from "./declaration.ts";
import { oppositionCard, type OppositionData } from "./opposition.ts";
import type { Stance } from "./stance.ts";
import { testCard, type TestData } from "./test.ts";

/** An opposition between two sides, read from the answering card and its chain. */
export interface Duel {
  sides: readonly [Card<OppositionData>, Card<Stance>];
  bids: Bidding;
  totals: Pair<number | null>;
  winner: Side | "draw" | null;
  /** Whether this client's user may know every roll of it. */
  readable: boolean;
}

export function duelOf(card: Card<Stance>): Duel | undefined {
  const opening = asKind(card.parent, oppositionCard);
  if (opening?.data.bidding !== card.data.bidding) return undefined;
  const sides = [opening, card] as const;
  const isBid = card.data.bidding;
  const calls = isBid ? movesNamed(card, "bid").map(({ data }) => data.call as Call) : ["pass" as const];
  const bids = bidding(calls, [sumOf(opening.data.free), sumOf(card.data.free)]);
  const rolls = sides.map((side, index) => (isBid ? childIn(card, `roll:${index}`, testCard) : side));
  const [first = null, second = null] = rolls.map((roll) => (roll && !roll.veil ? outcomeOf(roll).total : null));
  const totals = [first, second] as const;
  const readable = [...sides, ...rolls].every((one) => one?.readable !== false);
  return { sides, bids, totals, winner: bids.speaker === null ? winnerOf(bids, totals) : null, readable };
}

/** What a side rolls once the bids are in. Its costs are paid, and the free raises that it did not bid count +5. */
export function finalTest({ sides, bids }: Duel, side: Side): TestData {
  const value = bids.freeLeft[side];
  return {
    ...sides[side].data,
    difficulty: bids.target ?? 0,
    free: value > 0 ? [{ label: "LOSS.opposition.kept", value }] : [],
    ...{ asEffect: 0, inspirations: 0, lifted: false, banked: [], purpose: "opposed", passive: false },
  };
}
