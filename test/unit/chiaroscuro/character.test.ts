import { expect, test } from "vitest";
import { creationSteps } from "../../../src/games/chiaroscuro/rules/creation.ts";
import * as rules from "../../../src/games/chiaroscuro/rules/index.ts";
import { DEGREES } from "../../../src/games/chiaroscuro/rules/magic.ts";
import { starsOn } from "../../../src/games/chiaroscuro/rules/stars.ts";

const house = rules.DEFAULT_HOUSE;

test("creation counts points and warns outside 1 to 5 or past a budget", () => {
  const scores = {
    intellect: 6,
    vigueur: 3,
    aura: 3,
    agilite: 3,
    intuition: 3,
    constitution: 3,
    volonte: 3,
    acuite: 3,
  };
  const steps = creationSteps(
    { scores, ranks: [2, 3], aspect: 4, hasSign: false },
    { ...house, rankBudget: 4, aspectBudget: 4 },
  );
  expect(steps.map((step) => [step.spent, step.budget, step.warnings.map((warning) => warning.key)])).toEqual([
    [27, null, ["CHIAROSCURO.creation.range"]],
    [5, 4, ["CHIAROSCURO.creation.over"]],
    [4, 4, []],
    [0, 1, []],
  ]);
});

test("the degree sets the difficulty, unless the power has its own", () => {
  expect(DEGREES.map((degree) => rules.castingDifficulty(degree))).toEqual([13, 16, 22]);
  expect(rules.castingDifficulty("superieur", 25)).toBe(25);
});

test("a d8 draws the sign, a d6 the horoscope, which touches the sign's rolls alone", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map(rules.signOf)).toEqual(rules.CHARACTERISTICS);
  expect([1, 2, 3, 4, 5, 6].map((face) => rules.horoscope(face))).toEqual([-1, -1, 0, 0, 1, 1]);
  expect([starsOn(["agilite", "acuite"], "acuite", -1), starsOn(["aura"], "acuite", -1)]).toEqual([-1, 0]);
});

test("the horoscope modifies a Chance roll", () => {
  expect(rules.resolveChance({ difficulty: 4, horoscope: 1 }, [3])).toMatchObject({ total: 4, success: true });
  expect([-1, 0, 1].map((horoscope) => rules.chanceOdds({ difficulty: 6, horoscope }))).toEqual([0, 1 / 6, 2 / 6]);
});

test("the house defaults pass their own check", () => {
  expect(() => rules.checkHouse(house)).not.toThrow();
});

test.each<[Partial<rules.House>, RegExp]>([
  [{ aspectReturn: 7 }, /aspectReturn/],
  [{ initiativeDice: -1 }, /initiativeDice/],
  [{ woundSteps: [9, 14, 19, 4] }, /woundSteps/],
  [{ woundSteps: [20, 14, 9, 4] }, /woundSteps/],
  [{ woundPenalties: [1, 2, 3] }, /woundPenalties/],
  [{ woundPenalties: [4, 3, 2, 1] }, /woundPenalties/],
  [{ brewPercent: 0 }, /brewPercent/],
  [{ avance: 30 }, /degree/],
  [{ horoscope: [1, 2] }, /horoscope/],
  [{ chanceTargets: [6, 5, 4, 3, 2] }, /chanceTargets/],
  [{ rankBudget: -1 }, /rankBudget/],
])("the house table %o is refused", (change, cause) => {
  expect(() => rules.checkHouse({ ...house, ...change })).toThrow(cause);
});
