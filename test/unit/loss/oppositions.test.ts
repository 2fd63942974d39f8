import fc from "fast-check";
import { expect, it } from "vitest";
import { maxDistress } from "../../../src/games/loss/rules/distress.ts";
import { DEFAULT_HOUSE } from "../../../src/games/loss/rules/house.ts";
import {
  bidding,
  distressPenalty,
  oppositionOdds,
  passiveDifficulty,
  winnerOf,
  type Call,
} from "../../../src/games/loss/rules/index.ts";
import { toRoll } from "../../../src/games/loss/rules/opposition.ts";
import { CHAINS } from "./chains.ts";

const raises = (count: number) => Array<Call>(count).fill("raise");

it("resists passively at 15 or three times a Vertu", () => {
  expect([passiveDifficulty(), passiveDifficulty(7)]).toEqual([15, 21]);
});

it("gives an active opposition to the higher total, and equal totals draw", () => {
  const plain = bidding(["pass"]);
  expect([winnerOf(plain, [9, 8]), winnerOf(plain, [8, 9]), winnerOf(plain, [9, 9])]).toEqual([0, 1, "draw"]);
  expect(winnerOf(plain, [9, null])).toBeNull();
});

it("has both roll after a pass", () => {
  const passed = bidding([...raises(2), "pass"]);
  expect(passed).toMatchObject({ bids: 2, target: 25, speaker: null, first: null });
  expect([winnerOf(passed, [25, 26]), winnerOf(passed, [25, 3]), winnerOf(passed, [24, 3])]).toEqual([1, 0, "draw"]);
});

it("has the side that did not open roll first after five bids", () => {
  const five = bidding(raises(5));
  expect(five).toMatchObject({ target: 40, speaker: null, first: 1 });
  expect([toRoll(five, [null, null]), toRoll(five, [null, 39]), toRoll(five, [null, 40])]).toEqual([[1], [], [0]]);
  expect([winnerOf(five, [null, 39]), winnerOf(five, [39, 40]), winnerOf(five, [55, 40])]).toEqual([0, 1, "draw"]);
  expect(() => bidding(raises(6))).toThrow(/over/);
});

it("lets free raises bid beyond five", () => {
  expect(bidding(raises(5), [0, 1]).speaker).toBe(1);
  expect(bidding([...raises(5), "free"], [0, 1])).toMatchObject({ bids: 6, target: 45, first: 0, freeLeft: [0, 0] });
  expect(bidding([...raises(5), "pass"], [0, 1])).toMatchObject({ first: 1, freeLeft: [0, 1] });
  expect(() => bidding(raises(6), [0, 1])).toThrow(/no such raise/);
  expect(() => bidding(["free"])).toThrow(/no such raise/);
});

it("gives odds that equal the sum over every pair of chains", () => {
  const bonus = fc.integer({ min: 0, max: 40 });
  const ends = fc.constantFrom<Call[]>(["pass"], ["raise", "pass"], [...raises(4), "pass"], raises(5));
  fc.assert(
    fc.property(ends, bonus, bonus, (calls, left, right) => {
      const terms = bidding(calls);
      const summed = { 0: 0, 1: 0, draw: 0 };
      for (const a of CHAINS) {
        for (const b of CHAINS)
          summed[winnerOf(terms, [left + a.value, right + b.value]) ?? "draw"] += a.chance * b.chance;
      }
      const [opener, other] = oppositionOdds(terms, [left, right]);
      expect(opener).toBeCloseTo(summed[0], 10);
      expect(other).toBeCloseTo(summed[1], 10);
    }),
    { numRuns: 20 },
  );
});

it("spreads the penalty as Détresse runs out, never past -2", () => {
  const traits = { power: 3, empathy: 3, strength: 3, agility: 3, mind: 7, instinct: 3 };
  expect(maxDistress({ virtues: { honour: 1, courage: 1, wisdom: 5, faith: 0 }, traits })).toBe(24);
  const penalties = (left: number) =>
    (["interaction", "crafts", "combat"] as const).map((category) => distressPenalty(left, category));
  expect([11, 10, 6, 5, 1, 0].map(penalties)).toEqual([
    [0, 0, 0],
    [-2, 0, 0],
    [-2, 0, 0],
    [-2, -2, 0],
    [-2, -2, 0],
    [-2, -2, -2],
  ]);
  expect(distressPenalty(0, "interaction", { ...DEFAULT_HOUSE, distressPenaltiesAdd: true })).toBe(-6);
});
