import { expect, it } from "vitest";
import { tallyCreation, type CreationScores } from "../../../src/games/prophecy/rules/creation.ts";
import { DEFAULT_HOUSE, HOUSE } from "../../../src/games/prophecy/rules/house.ts";

const scores: CreationScores = {
  age: "adult",
  pools: { mastery: 4, luck: 2 },
  attributes: [5, 4],
  characteristics: [1, 10],
  skills: [3],
};

it.each([
  ["child", 4, 0, 3],
  ["adolescent", 2, 0, 4],
  ["adult", 0, 0, 6],
  ["elder", 0, 2, 4],
  ["venerable", 0, 4, 3],
] as const)("counts the points split by age: %s", (age, luck, mastery, budget) => {
  const { pools } = tallyCreation({ ...scores, age, pools: { luck: luck + 1, mastery } }, DEFAULT_HOUSE);
  expect(pools).toEqual({ spent: 1, budget, warnings: [] });
});

it("warns of a pool below its base", () => {
  expect(tallyCreation({ ...scores, age: "child" }, DEFAULT_HOUSE).pools.warnings).toHaveLength(1);
});

it("warns of a Caractéristique outside 1 to 10", () => {
  const warnings = (characteristics: number[]) =>
    tallyCreation({ ...scores, characteristics }, DEFAULT_HOUSE).characteristics.warnings;
  expect([[1, 10], [0], [11]].map((scores) => warnings(scores).length)).toEqual([0, 1, 1]);
});

it("has a budget only where the GM sets one", () => {
  const tallies = tallyCreation(scores, { ...DEFAULT_HOUSE, attributeBudget: 18 });
  expect(tallies).toMatchObject({ attributes: { spent: 9, budget: 18 }, skills: { spent: 3, budget: null } });
});

it("refuses house rules that make no sense", () => {
  expect(() => HOUSE.check(DEFAULT_HOUSE)).not.toThrow();
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, armourShare: [50, 100, 0, 0] })).toThrow(/armourShare/);
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, armourShare: [100] })).toThrow(/armourShare/);
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, masteryRegain: -1 })).toThrow(/masteryRegain/);
});
