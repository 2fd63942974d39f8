import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BY_SIDE } from "../../../src/games/chiaroscuro/rules/characteristics.ts";
import * as rules from "../../../src/games/chiaroscuro/rules/index.ts";
import { loreFor, toughness } from "../../../src/games/chiaroscuro/rules/lore.ts";
import { allRolls } from "./dice.ts";

const anyTest = fc.record({
  characteristic: fc.integer({ min: 0, max: 7 }),
  rank: fc.integer({ min: 0, max: 6 }),
  difficulty: fc.integer({ min: 0, max: 40 }),
  modifier: fc.integer({ min: -6, max: 6 }),
  aspect: fc.boolean(),
});

test("four characteristics are Clair and four Obscur", () => {
  expect(BY_SIDE.clair).toEqual(["intellect", "vigueur", "aura", "agilite"]);
  expect(rules.CHARACTERISTICS.filter((id) => rules.sideOf(id) === "obscur")).toEqual([
    "intuition",
    "constitution",
    "volonte",
    "acuite",
  ]);
});

describe("worked cases", () => {
  const parangon = { characteristic: 4, rank: 5, difficulty: 22 };
  test.each([
    ["equalling succeeds", { characteristic: 3, rank: 1, difficulty: 10 }, [3, 4], 10, true, 0.5833333333],
    ["Parangon II floors the action die too", parangon, [1, 2, 3, 6], 19, false, 0.2577160494],
    ["Aspect turns that failure", { ...parangon, aspect: true }, [1, 2, 3, 6], 23, true, 0.8541666667],
  ])("%s", (_, declared, faces, total, success, odds) => {
    expect(rules.resolve(declared, faces)).toMatchObject({ total, success, target: declared.difficulty });
    expect(rules.odds(declared)).toBeCloseTo(odds, 9);
  });
});

test("the odds are the share of all rolls that succeed", () => {
  fc.assert(
    fc.property(anyTest, (declared) => {
      const rolls = allRolls(rules.diceCount(declared.rank));
      const wins = rolls.filter((faces) => rules.resolve(declared, faces).success);
      expect(rules.odds(declared)).toBeCloseTo(wins.length / rolls.length, 12);
    }),
  );
});

test.each([
  [{}, [3, 4, 5], /too many faces/],
  [{}, [3], /too few faces/],
  [{}, [3, 7], /not on a d6/],
  [{ rank: 7 }, [1, 1, 1, 1], /rank/],
  [{ characteristic: 2.5 }, [3, 4], /characteristic/],
  [{ difficulty: undefined }, [3, 4], /difficulty/],
  [{ modifier: NaN }, [3, 4], /modifier/],
])("refuses %o with %o", (change, faces, cause) => {
  const declared = Object.assign({ characteristic: 3, rank: 1, difficulty: 10 }, change);
  expect(() => rules.resolve(declared, faces)).toThrow(cause);
});

test("ranks add dice up to Maître, then raise the floor", () => {
  const ranks = [0, 1, 2, 3, 4, 5, 6];
  expect(ranks.map(rules.diceCount)).toEqual([1, 2, 3, 4, 4, 4, 4]);
  expect(ranks.map(rules.dieFloor)).toEqual([1, 1, 1, 1, 2, 3, 4]);
  expect(rules.resolve({ characteristic: 1, rank: 6, difficulty: 0 }, [1, 3, 4, 5]).counted).toEqual([4, 4, 4, 5]);
});

test("five named difficulties, or none", () => {
  expect(Object.values(rules.DIFFICULTIES)).toEqual([10, 13, 16, 22, 28]);
  expect(rules.resolve({ characteristic: 3, rank: 0, difficulty: null }, [4])).toMatchObject({
    total: 7,
    success: null,
  });
});

test("the verdict says a point turns a failure exactly when it does", () => {
  fc.assert(
    fc.property(anyTest, fc.nat(), (declared, pick) => {
      const rolls = allRolls(rules.diceCount(declared.rank));
      const faces = rolls[pick % rolls.length] ?? [];
      const before = rules.resolve({ ...declared, aspect: false }, faces);
      const after = rules.resolve({ ...declared, aspect: true }, faces);
      const verdict = rules.aspectVerdict(before.total, declared.characteristic, declared.difficulty);
      expect(verdict).toBe(before.success ? "needless" : after.success ? "turns" : "short");
    }),
  );
  expect(rules.aspectVerdict(12, 3, null)).toBe("raises");
});

test("a spent point is lost unless the house lets it return", () => {
  const generous = { ...rules.DEFAULT_HOUSE, aspectReturn: 2 };
  expect(rules.aspectReturns(1)).toBe(false);
  expect([2, 3].map((face) => rules.aspectReturns(face, generous))).toEqual([true, false]);
});

test("the imbalance leans to the side spent more", () => {
  expect(rules.imbalance({ clair: 1, obscur: 4 })).toEqual({ side: "obscur", points: 3 });
  expect(rules.imbalance({ clair: 2, obscur: 2 })).toEqual({ side: null, points: 0 });
});

test("only the learnt Arcanes of the rolled skill come up", () => {
  const known = [
    { skill: "furtivite", learnt: true },
    { skill: "furtivite", learnt: false },
    { skill: "", learnt: true },
  ];
  expect(loreFor("furtivite", known)).toEqual([known[0]]);
  expect(loreFor("", known)).toEqual([]);
});

test("learnt Mystères add up their Vitalité and protection", () => {
  const mysteres = [
    { learnt: true, vitality: 5, protection: 0 },
    { learnt: true, vitality: 2, protection: 1 },
    { learnt: false, vitality: 9, protection: 9 },
  ];
  expect(toughness(mysteres)).toEqual({ vitality: 7, protection: 1 });
});
