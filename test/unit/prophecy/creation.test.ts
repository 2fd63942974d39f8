import { expect, it } from "vitest";
import { attributeAdjustment, skillPointsSpent } from "../../../src/games/prophecy/rules/creation-figures.ts";
import { tallyCreation, type CreationScores } from "../../../src/games/prophecy/rules/creation-tally.ts";
import { DEFAULT_HOUSE, HOUSE } from "../../../src/games/prophecy/rules/house.ts";
import { CHARACTERISTICS } from "../../../src/games/prophecy/rules/scores.ts";

const characteristicsOf = (...values: number[]) =>
  Object.fromEntries(CHARACTERISTICS.map((id, index) => [id, values[index] ?? 5])) as CreationScores["characteristics"];
const skill = (value: number, more = {}) => ({ value, casteSkill: false, otherCaste: false, ...more });

const scores: CreationScores = {
  age: "adult",
  pools: { mastery: 4, luck: 2 },
  isMage: false,
  attributes: { physical: 5, mental: 4, manual: 0, social: 0 },
  characteristics: characteristicsOf(),
  skills: [skill(3)],
  specialisations: 0,
  privileges: [],
  magic: [],
  spells: [],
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
  const warnings = (values: number[]) =>
    tallyCreation({ ...scores, characteristics: characteristicsOf(...values) }, DEFAULT_HOUSE).characteristics.warnings;
  expect([[1, 10], [0], [11]].map((scores) => warnings(scores).length)).toEqual([0, 1, 1]);
});

it("counts plain sums against the GM's own budgets", () => {
  const tallies = tallyCreation(scores, { ...DEFAULT_HOUSE, attributeBudget: 18, skillBudget: 50 });
  expect(tallies.attributes).toEqual({ spent: 9, budget: 18, warnings: [] });
  expect(tallies.skills).toEqual({ spent: 3, budget: 50, warnings: [] });
});

it.each([
  ["child", 40, 70],
  ["adolescent", 40, 90],
  ["adult", 40, 110],
  ["elder", 40, 130],
  ["venerable", 39, 150],
] as const)("otherwise has the figures of the age: %s", (age, characteristics, skills) => {
  const tallies = tallyCreation({ ...scores, age }, DEFAULT_HOUSE);
  expect([tallies.characteristics.budget, tallies.skills.budget]).toEqual([characteristics, skills]);
});

it("finds the set values under the age's modifiers and each pair's adjustment", () => {
  // An elder placed 7, 6, 6, 5, 5, 4, 4, 3. The pairs come to 11, 13, 8 and 8.
  const characteristics = characteristicsOf(6, 5, 7, 6, 5, 3, 5, 3);
  const attributes = { physical: 6, mental: 6, manual: 3, social: 1 };
  const tallies = tallyCreation({ ...scores, age: "elder", characteristics, attributes }, DEFAULT_HOUSE);
  expect(tallies.characteristics).toMatchObject({ spent: 40, budget: 40, left: [] });
  expect(tallies.attributes).toMatchObject({ spent: 16, budget: 17, left: [3] });
});

it("adjusts an Attribut by the sum of its pair", () => {
  const sums = [2, 3, 5, 6, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
  expect(sums.map(attributeAdjustment)).toEqual([-3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
});

it("prices each level at its number, but for the caste's free ones, and doubles another caste's", () => {
  const ofCaste = (...values: number[]) => values.map((value) => skill(value, { casteSkill: true }));
  expect(skillPointsSpent([skill(4), skill(3, { otherCaste: true })])).toBe(10 + 12);
  expect(skillPointsSpent(ofCaste(4, 5, 6, 5, 6))).toBe(0);
  expect(skillPointsSpent(ofCaste(5, 5, 8, 5, 6))).toBe(7 + 8 + 5);
  expect(skillPointsSpent(ofCaste(6, 6, 5, 5, 4, 2)), "a sixth is paid for").toBe(3);
});

it("gives the worth of privileges and magic, against no budget", () => {
  const learnt = { ...scores, privileges: [2, 1], magic: [3, 2], spells: [4] };
  expect(tallyCreation(learnt, DEFAULT_HOUSE).privileges).toMatchObject({ spent: 9, budget: null });
  const magicOf = (isMage: boolean) => tallyCreation({ ...learnt, isMage }, DEFAULT_HOUSE).magic.spent;
  expect([magicOf(true), magicOf(false)]).toEqual([13, 26]);
});

it("refuses house rules that make no sense", () => {
  expect(() => HOUSE.check(DEFAULT_HOUSE)).not.toThrow();
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, armourShare: [50, 100, 0, 0] })).toThrow(/armourShare/);
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, armourShare: [100] })).toThrow(/armourShare/);
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, masteryRegain: -1 })).toThrow(/masteryRegain/);
});
