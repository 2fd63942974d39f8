import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { facesOf } from "../../../src/core/rules/index.ts";
import * as rules from "../../../src/games/prophecy/rules/index.ts";
import { canPayLuck } from "../../../src/games/prophecy/rules/pools.ts";
import { TENDENCIES } from "../../../src/games/prophecy/rules/scores.ts";

const { resolve, odds, regain } = rules;
const blind = { attribute: 8, skill: 3, difficulty: 15 };
const D10 = facesOf(10);
const anyTest = fc.record({
  attribute: fc.integer({ min: 0, max: 12 }),
  skill: fc.integer({ min: 0, max: 13 }),
  difficulty: fc.integer({ min: 0, max: 35 }),
  malus: fc.integer({ min: -2, max: 5 }),
  mastery: fc.integer({ min: 0, max: 7 }),
  criticals: fc.boolean(),
  tendencies: fc.boolean(),
});

describe("a test", () => {
  it.each([
    ["Blind takes 2 Maîtrise", { mastery: 2 }, 3, { total: 16, target: 15, success: true, levels: 0 }, 0.9],
    ["Blind takes 7 for an NR", { mastery: 7 }, 3, { total: 21, target: 15, success: true, levels: 1 }, 1],
    ["Blind takes none", {}, 3, { total: 14, target: 15, success: false, levels: 0, shortfall: 1 }, 0.7],
    ["equalling succeeds", {}, 4, { total: 15, success: true, levels: 0 }, 0.7],
    ["an NR takes a full 5", {}, 8, { total: 19, levels: 0 }, 0.7],
    ["Blind spends 1 Chance", { luck: 1 }, 3, { total: 15, target: 15, success: true, levels: 0 }, 0.7],
    [
      "unskilled and gravely wounded",
      { skill: 0, difficulty: 10, malus: 3 },
      9,
      { total: 17, target: 18, success: false },
      0.1,
    ],
    ["help adds 2 an NR", { bonus: rules.helpBonus(2) }, 1, { total: 16, success: true }, 1],
  ])("%s", (_name, extra, face, outcome, chance) => {
    expect(resolve({ ...blind, ...extra }, [face])).toMatchObject(outcome);
    expect(odds({ ...blind, ...extra })).toBe(chance);
  });

  it.each([
    ["Chance past the ND", { luck: 6 }, [3], /shortfall/],
    ["Chance short of the ND", { luck: 1 }, [1], /shortfall/],
    ["Chance on a success", { luck: 1 }, [8], /shortfall/],
    ["Maîtrise on an unknown ND", { mastery: 1, unknown: true }, [3], /unknown/],
    ["negative Maîtrise", { mastery: -1 }, [3], /mastery/],
    ["a skill that cannot be tried at 0", { skill: 0, trainedOnly: true }, [3], /at 0/],
    ["Tendances with none kept", { tendencies: true }, [1, 2, 3], /kept/],
    ["a kept die without Tendances", { kept: "human" }, [1], /kept/],
    ["a 10 without its second die", { criticals: true }, [10], /too few/],
    ["a missing ND", { difficulty: undefined }, [3], /difficulty/],
    ["a fraction", { attribute: 1.5 }, [3], /attribute/],
    ["a face off the die", {}, [11], /d10/],
    ["no face", {}, [], /too few/],
    ["two faces", {}, [10, 2], /too many/],
  ])("refuses %s", (_name, extra, faces, cause) => {
    expect(() => resolve({ ...blind, ...extra } as rules.Test, faces)).toThrow(cause);
  });

  it("needs no roll at a low ND or below the passive value, maluses counted", () => {
    expect([10, 11].map((difficulty) => rules.needsNoRoll({ ...blind, difficulty }))).toEqual([true, false]);
    expect(rules.needsNoRoll({ attribute: 1, skill: 1, difficulty: 5 })).toBe(true);
    expect(rules.needsNoRoll({ attribute: 1, skill: 0, difficulty: 5 })).toBe(false);
    expect(rules.needsNoRoll(blind, { passiveBonus: 5, trivialDifficulty: 5 })).toBe(true);
  });

  it("counts the kept die, on an unknown ND too", () => {
    const totals = TENDENCIES.map(
      (kept) => resolve({ ...blind, unknown: true, tendencies: true, kept }, [2, 9, 5]).total,
    );
    expect(totals).toEqual([13, 20, 16]);
  });

  it("confirms a critical strictly below or above the skill", () => {
    const test = { ...blind, difficulty: 10, criticals: true };
    expect(resolve(test, [10, 2])).toMatchObject({ total: 26, critical: "success" });
    expect(resolve(test, [10, 3])).toMatchObject({ total: 21, critical: null });
    expect(resolve(test, [1, 3])).toMatchObject({ success: true, critical: null });
    expect(resolve(test, [1, 4])).toMatchObject({ success: false, critical: "failure", shortfall: 0 });
    expect(resolve(test, [1, 4], { fumbleFails: false }).success).toBe(true);
  });

  it("never earns an NR with Chance", () => {
    fc.assert(
      fc.property(anyTest, fc.integer({ min: 2, max: 9 }), (drawn, face) => {
        const test = { ...drawn, tendencies: false };
        const { shortfall, target } = resolve(test, [face]);
        fc.pre(shortfall > 0);
        expect(resolve({ ...test, luck: shortfall }, [face])).toMatchObject({
          total: target,
          success: true,
          levels: 0,
        });
        expect(() => resolve({ ...test, luck: shortfall + 5 }, [face])).toThrow(/shortfall/);
      }),
    );
  });
});

describe("odds", () => {
  it("equal a count of every roll, for each NR", () => {
    const triples = D10.flatMap((a) => D10.flatMap((b) => D10.map((c) => [a, b, c])));
    fc.assert(
      fc.property(anyTest, fc.nat(3), fc.boolean(), (test, levels, fumbleFails) => {
        const rolls = test.tendencies ? triples : D10.map((face) => [face]);
        let wins = 0;
        for (const faces of rolls) {
          const best = Math.max(...faces);
          const kept = test.tendencies ? TENDENCIES[faces.indexOf(best)] : undefined;
          const endings = test.criticals && [1, 10].includes(best) ? D10.map((face) => [...faces, face]) : [faces];
          const outcomes = endings.map((all) => resolve({ ...test, kept }, all, { fumbleFails }));
          wins += outcomes.filter((outcome) => outcome.success && outcome.levels >= levels).length / endings.length;
        }
        expect(rules.oddsOfLevels(test, levels, { fumbleFails })).toBeCloseTo(wins / rolls.length, 10);
      }),
    );
  });

  it("name the least Maîtrise that makes success certain", () => {
    fc.assert(
      fc.property(anyTest, (drawn) => {
        const test = { ...drawn, criticals: false };
        const mastery = rules.masteryForCertainty(test);
        expect(odds({ ...test, mastery })).toBe(1);
        if (mastery > 0) expect(odds({ ...test, mastery: mastery - 1 })).toBeLessThan(1);
      }),
    );
  });
});

describe("regain", () => {
  it.each([
    [true, null, {}, { mastery: 1, luck: 0 }],
    [false, null, {}, { mastery: 0, luck: 1 }],
    [false, "failure", {}, { mastery: 0, luck: 2 }],
    [null, null, {}, { mastery: 0, luck: 0 }],
    [true, null, { luck: 1 }, { mastery: 0, luck: 0 }],
    [false, null, { mastery: 1 }, { mastery: 0, luck: 0 }],
  ] as const)("success %s, critical %s, spent %o", (success, critical, spent, points) => {
    expect(regain({ success, critical }, spent)).toEqual(points);
  });

  it("cannot pay for the roll that gave it", () => {
    expect([canPayLuck(2, 2, 0), canPayLuck(2, 2, 1), canPayLuck(0, 2, 0)]).toEqual([true, false, false]);
  });
});

describe("oppositions", () => {
  const side = (face: number, extra = {}) => ({ attribute: 5, skill: 4, faces: [face], ...extra });

  it("the higher total wins, with NR from the difference and maluses taken off", () => {
    expect(rules.oppose(side(6, { mastery: 2 }), side(7, { skill: 0, malus: 1 }))).toMatchObject([
      { total: 17, success: true, levels: 2 },
      { total: 6, success: false, levels: 0, shortfall: 11 },
    ]);
  });

  it("Chance takes the loser to a draw and no further", () => {
    expect(rules.oppose(side(6), side(4, { luck: 2 }))).toMatchObject([
      { success: null },
      { success: null, total: 15 },
    ]);
    expect(() => rules.oppose(side(6), side(4, { luck: 3 }))).toThrow(/shortfall/);
    expect(() => rules.oppose(side(6, { luck: 1 }), side(4))).toThrow(/shortfall/);
  });

  it("a critical failure loses whatever the totals", () => {
    const fumble = side(1, { attribute: 20, criticals: true, faces: [1, 9] });
    expect(rules.oppose(fumble, side(2))).toMatchObject([
      { success: false },
      { success: true, levels: 0, shortfall: 0 },
    ]);
    expect(rules.oppose(fumble, fumble).map((outcome) => outcome.success)).toEqual([null, null]);
  });

  it("sets the ND from the passive value or an unseen roll, with nothing spent", () => {
    const resisting = { attribute: 5, skill: 4, mastery: 3 };
    expect(rules.passiveDifficulty(resisting)).toBe(14);
    expect(rules.passiveDifficulty({ ...resisting, malus: 1 }, [8])).toBe(16);
  });
});
