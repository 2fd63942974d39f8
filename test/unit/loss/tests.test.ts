import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { appliesTo, type BankedRaises, lapsesAt } from "../../../src/games/loss/rules/bank.ts";
import { canPick, raisesLeft } from "../../../src/games/loss/rules/effects.ts";
import { dieValue, odds, rescale, resolve, rollsAgain, type Test } from "../../../src/games/loss/rules/index.ts";
import { requireInspirations, priceOf } from "../../../src/games/loss/rules/inspiration.ts";
import { lifted } from "../../../src/games/loss/rules/scale.ts";
import { TRAITS_OF, VIRTUE_OF } from "../../../src/games/loss/rules/scores.ts";
import { endsWith } from "../../../src/games/loss/rules/time.ts";
import cases from "./cases.json";
import { CHAINS } from "./chains.ts";

const base = { trait: 6, talent: 4, difficulty: 15 };

describe("worked cases", () => {
  it.each(cases.filter((one) => !one.throws))("$name", ({ test, faces, outcome, odds: chance }) => {
    expect(resolve(test, faces)).toMatchObject({ ...outcome });
    expect(odds(test)).toBeCloseTo(Number(chance), 9);
  });
  it.each(cases.filter((one) => one.throws))("$name is refused", ({ test, faces }) => {
    expect(() => resolve(test, faces)).toThrow(/raises|faces/);
  });
});

describe("tests", () => {
  it("pairs two Traits with each Vertu but Foi", () => {
    expect(TRAITS_OF).toMatchObject({ courage: ["strength", "agility"], faith: [] });
  });

  it("succeeds on the difficulty and grades by the target, never the total", () => {
    expect(resolve(base, [4]).success).toBe(false);
    expect(resolve(base, [5])).toMatchObject({ success: true, grade: "average" });
    expect(resolve(base, [10, 10, 9])).toMatchObject({ total: 39, grade: "average", effects: 0 });
    expect(resolve({ ...base, raises: 2 }, [10, 10, 9]).grade).toBe("remarkable");
    expect(resolve({ ...base, raises: 5 }, [10, 10, 10, 9]).grade).toBe("prodigious");
    expect(resolve({ ...base, difficulty: 10 }, [5]).grade).toBeNull();
  });

  it("adds after a 10 and subtracts after a 1", () => {
    expect(
      [
        [10, 1],
        [1, 4],
        [1, 1],
        [1, 10, 3],
      ].map(dieValue),
    ).toEqual([11, -3, 0, -12]);
    for (const { faces, value } of CHAINS) {
      expect(dieValue(faces)).toBe(value);
      expect([rollsAgain(faces.slice(0, -1)), rollsAgain(faces)]).toEqual([true, false]);
    }
  });

  it.each([
    [[], /few/],
    [[1], /few/],
    [[1, 10], /few/],
    [[5, 5], /many/],
    [[10, 1, 4], /many/],
    [[11], /d10/],
    [[2.5], /d10/],
  ])("refuses the chain %j", (faces, cause) => {
    expect(() => resolve(base, faces)).toThrow(cause);
  });

  it.each([{ trait: undefined }, { talent: 1.5 }, { difficulty: "15" }, { raises: -1 }, { imposed: NaN }])(
    "names the bad number in %j",
    (bad) => {
      expect(() => odds({ ...base, ...bad } as Test)).toThrow(Object.keys(bad)[0]);
    },
  );

  it("gives odds that equal the sum over every chain", () => {
    const upTo = (max: number) => fc.integer({ min: 0, max });
    const tests = fc.record({
      trait: upTo(10),
      talent: upTo(10),
      difficulty: upTo(40),
      modifier: fc.integer({ min: -15, max: 30 }),
      raises: upTo(5),
      imposed: upTo(4),
      freeAsBonus: upTo(5),
      freeAsEffect: upTo(3),
    });
    fc.assert(
      fc.property(tests, (test) => {
        const summed = CHAINS.reduce((all, { faces, chance }) => all + (resolve(test, faces).success ? chance : 0), 0);
        expect(odds(test)).toBeCloseTo(summed, 10);
      }),
    );
  });

  it("gives an automatic success a total of 15 and no die, for a Talent of 1, a Trait above 3 and no raise", () => {
    const automatic = { trait: 4, talent: 1, difficulty: 15, automatic: true };
    expect(resolve(automatic, [])).toMatchObject({ total: 15, success: true });
    expect(odds({ ...automatic, difficulty: 20 })).toBe(0);
    expect(() => resolve(automatic, [5])).toThrow(/many/);
    for (const bar of [{ trait: 3 }, { talent: 0 }, { raises: 1 }, { freeAsEffect: 1 }]) {
      expect(() => resolve({ ...automatic, ...bar }, [])).toThrow(/automatic/);
    }
  });

  it("needs no roll once the scores suffice, penalties and imposed raises counted", () => {
    const sure = { ...base, freeAsBonus: 1, withoutRoll: true };
    expect(resolve(sure, [])).toMatchObject({ total: 15, success: true });
    expect(odds(sure)).toBe(1);
    for (const bar of [{ modifier: -2 }, { imposed: 1 }, { raises: 1, freeAsBonus: 4 }]) {
      expect(() => resolve({ ...sure, ...bar }, [])).toThrow(/without a roll/);
    }
  });

  it("caps declared raises alone", () => {
    expect(resolve({ ...base, raises: 5, freeAsBonus: 6, freeAsEffect: 2 }, [2])).toMatchObject({
      target: 40,
      effects: 7,
    });
  });

  it("hands over only the declared raises of a failure", () => {
    expect(resolve({ ...base, raises: 2, imposed: 1, freeAsEffect: 1 }, [2]).backlash).toBe(2);
    expect(resolve(base, [1, 9]).backlash).toBe(0);
  });

  it("gives no effect for an imposed raise", () => {
    expect(resolve({ ...base, imposed: 1 }, [10, 2])).toMatchObject({ target: 20, success: true, effects: 0 });
  });

  it("spends a raise for each effect", () => {
    expect(raisesLeft(3, ["result", "result"])).toBe(1);
    expect(canPick("result", 3, ["result", "result"])).toBe(true);
    expect(canPick("prepare", 2, ["information", "conceal"])).toBe(false);
  });
});

describe("resources", () => {
  const feint: BankedRaises = {
    count: 1,
    source: "",
    use: "action",
    against: "foe",
    againstName: "",
    lapses: "action",
  };
  const attack = { kind: "action" as const, isCombat: true, foes: ["foe"] };

  it("uses a banked raise only for its purpose and against its foe", () => {
    expect(appliesTo(feint, attack)).toBe(true);
    expect(appliesTo(feint, { ...attack, foes: ["other"] })).toBe(false);
    expect(appliesTo(feint, { ...attack, foes: [...attack.foes, "other"] })).toBe(false);
    expect(appliesTo(feint, { ...attack, foes: [] })).toBe(true);
    expect(appliesTo(feint, { ...attack, kind: "defence" })).toBe(false);
    expect(appliesTo({ ...feint, use: "defence" }, attack)).toBe(false);
    expect(appliesTo({ ...feint, use: "hindrance" }, { ...attack, isCombat: false })).toBe(false);
  });

  it("takes 3 Inspirations at most, from the Vertu of the category", () => {
    expect([VIRTUE_OF.crafts, VIRTUE_OF.piloting, VIRTUE_OF.perception, VIRTUE_OF.forbidden]).toEqual([
      "honour",
      "courage",
      "wisdom",
      "faith",
    ]);
    expect(() => requireInspirations(3, 3)).not.toThrow();
    expect(() => requireInspirations(4, 9)).toThrow(/at most 3/);
    expect(() => requireInspirations(1, 0)).toThrow(/holds 0/);
  });

  it("charges a point of Vertu or a d10 of Détresse for going against a Vertu", () => {
    expect(priceOf("virtue", 7)).toEqual({ virtue: 1, distress: 0 });
    expect(priceOf("distress", 7)).toEqual({ virtue: 0, distress: 7 });
  });

  it("lets Destin lift an action by one Échelle", () => {
    expect(rescale(14, lifted("human"), "machine")).toBe(14);
    expect(lifted("giant")).toBe("giant");
  });

  it("counts ten times more or less for each Échelle, rounded down", () => {
    expect([rescale(19, "human", "machine"), rescale(99, "human", "giant"), rescale(7, "giant", "human")]).toEqual([
      1, 0, 700,
    ]);
  });

  it("ends the shorter periods with the longer", () => {
    expect([endsWith("episode", "adventure"), endsWith("episode", "scene")]).toEqual([true, false]);
    expect([lapsesAt("action", "instant"), lapsesAt("action", "scene")]).toEqual([false, true]);
    expect(lapsesAt("episode", "scene")).toBe(false);
  });
});
