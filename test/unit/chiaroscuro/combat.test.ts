import fc from "fast-check";
import { expect, test } from "vitest";
import { defenceTarget } from "../../../src/games/chiaroscuro/rules/combat.ts";
import * as rules from "../../../src/games/chiaroscuro/rules/index.ts";
import { schedule } from "../../../src/games/chiaroscuro/rules/initiative.ts";
import { allRolls } from "./dice.ts";

const house = rules.DEFAULT_HOUSE;

test("the attacker wins ties, unless the house says otherwise", () => {
  const other = { ...house, attackerWinsTies: false };
  expect([rules.hits(14, 14), rules.hits(13, 14), rules.hits(14, 14, other)]).toEqual([true, false, false]);
  expect([defenceTarget(14), defenceTarget(14, other)]).toEqual([15, 14]);
});

test("the odds of a hit count every pair of rolls", () => {
  const side = (max: number) =>
    fc.record({
      characteristic: fc.integer({ min: 1, max: 7 }),
      rank: fc.integer({ min: 0, max }),
      aspect: fc.boolean(),
    });
  const totals = (declared: Omit<rules.Test, "difficulty">) =>
    allRolls(rules.diceCount(declared.rank)).map(
      (faces) => rules.resolve({ ...declared, difficulty: null }, faces).total,
    );
  fc.assert(
    fc.property(side(6), side(1), fc.boolean(), (attack, defence, attackerWinsTies) => {
      const table = { ...house, attackerWinsTies };
      const defences = totals(defence);
      const pairs = totals(attack).flatMap((a) => defences.map((d) => rules.hits(a, d, table)));
      expect(rules.hitOdds(attack, defence, table)).toBeCloseTo(pairs.filter(Boolean).length / pairs.length, 12);
    }),
    { numRuns: 30 },
  );
});

test("damage adds Vigueur or Acuité, loses the armour, and stops at 0", () => {
  const blow = { dice: 2, characteristic: 4, protection: 5 };
  expect(rules.damage(blow, [1, 6])).toEqual({ total: 11, dealt: 6 });
  expect(rules.damage({ ...blow, aspect: true }, [1, 6])).toEqual({ total: 15, dealt: 10 });
  expect(rules.damage({ ...blow, protection: 10 }, [1, 1]).dealt).toBe(0);
  expect(rules.damage({ dice: 1, characteristic: 1, modifier: -4 }, [1]).total).toBe(0);
  expect([false, true].map((ranged) => rules.sideOf(rules.damageCharacteristic(ranged)))).toEqual(["clair", "obscur"]);
  expect(() => rules.damage({ ...blow, dice: 4 }, [1, 1, 1, 1])).toThrow(/dice/);
});

test("Clair doubles Agilité and Obscur doubles Acuité", () => {
  const roll = { agilite: 4, acuite: 2 };
  expect(([null, "clair", "obscur"] as const).map((aspect) => rules.initiative({ ...roll, aspect }, [3]))).toEqual([
    9, 13, 11,
  ]);
  expect(rules.initiative(roll, [], { ...house, initiativeDice: 0 })).toBe(6);
});

test("the highest acts first, the latest score counts, and each round starts afresh", () => {
  const mark = (kind: string, value: number, round = 0) => ({ kind, value, round, note: "" });
  const fighters = [
    { id: "late", isCharacter: true, marks: [] },
    { id: "bandit", isCharacter: false, marks: [mark("initiative", 9)] },
    { id: "guard", isCharacter: true, marks: [mark("initiative", 9)] },
    { id: "thief", isCharacter: true, marks: [mark("initiative", 7), mark("initiative", 11), mark("done", 0, 1)] },
  ];
  expect(schedule(fighters, 1).map((row) => [row.fighter, row.rank, row.done])).toEqual([
    ["thief", 11, true],
    ["guard", 9, false],
    ["bandit", 9, false],
    ["late", null, false],
  ]);
  expect(schedule(fighters, 2).some((row) => row.done)).toBe(false);
});

test("a fighter in a coma loses its turn", () => {
  const marks = [{ kind: "initiative", value: 9, round: 0, note: "" }];
  expect(schedule([{ id: "down", isCharacter: true, isDown: true, marks }], 1)[0]?.done).toBe(true);
});

test("the penalty grows under 20, then come coma and death", () => {
  expect([20, 19, 15, 14, 10, 9, 5, 4, -3].map((left) => rules.woundPenalty(left))).toEqual([
    0, -1, -1, -2, -2, -3, -3, -4, -4,
  ]);
  expect([20, 19, 1, 0, -9, -10].map(rules.condition)).toEqual(["well", "wounded", "wounded", "coma", "coma", "dead"]);
  expect(() => rules.healing(-10, 25, 6)).toThrow(/dead/);
});

test("a potion heals up to the maximum and costs its brewer", () => {
  expect([-3, 22, 25, 27].map((left) => rules.healing(left, 25, 6))).toEqual([6, 3, 0, 0]);
  expect([rules.brewCost(6), rules.brewCost(5, { ...house, brewPercent: 50 })]).toEqual([6, 3]);
});
