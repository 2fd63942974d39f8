import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { facesOf } from "../../../src/core/rules/index.ts";
import { costsDestiny } from "../../../src/games/nadir/rules/destiny.ts";
import { DEFAULT_HOUSE, type Test, destinyPoints, odds, resolve } from "../../../src/games/nadir/rules/index.ts";

describe("worked cases", () => {
  it.each<[string, Test, number[], [number, number, boolean, number], number]>([
    ["equalling succeeds", { dice: "3d12", score: 22 }, [4, 8, 10], [22, 22, true, 0], 0.3761574074],
    [
      "a 10 doubles the better die",
      { dice: "3d12", score: 22, destiny: true },
      [4, 5, 10],
      [24, 22, true, 2],
      0.3923611111,
    ],
    [
      "a 1 drops the worse die",
      { dice: "3d12", score: 12, destiny: true },
      [8, 4, 1],
      [9, 12, false, -3],
      0.8726851852,
    ],
    ["a 20 is no automatic success", { dice: "d20", score: 19, modifier: 2 }, [20], [20, 21, false, -1], 0],
    ["wounds come off the roll", { dice: "d10", score: 6, penalty: 2 }, [7], [5, 6, false, -1], 0.3],
  ])("%s", (_name, test, faces, [total, target, success, margin], chance) => {
    expect(resolve(test, faces)).toMatchObject({ total, target, success, margin });
    expect(odds(test)).toBeCloseTo(chance, 9);
  });
});

it("caps the margin of a success, and leaves a failure alone", () => {
  expect(resolve({ dice: "3d12", score: 10, cap: 2 }, [9, 9, 9])).toMatchObject({ total: 27, margin: 2 });
  expect(resolve({ dice: "3d12", score: 10, cap: 0 }, [1, 1, 1]).margin).toBe(-7);
});

it("fails on equalling only when strict", () => {
  expect(resolve({ dice: "d10", score: 6 }, [6]).success).toBe(true);
  expect(resolve({ dice: "d10", score: 6, strict: true }, [6]).success).toBe(false);
});

it("acts on exactly 10 and on 1, and names the die it changed", () => {
  const roll = (...faces: number[]) => resolve({ dice: "3d12", score: 20, destiny: true }, faces);
  expect(roll(4, 5, 11)).toMatchObject({ total: 20, destiny: "none", affected: null });
  expect(roll(10, 1, 5).total).toBe(16);
  expect(roll(4, 5, 10)).toMatchObject({ destiny: "doubled", affected: 1 });
  expect(roll(4, 8, 1)).toMatchObject({ total: 9, destiny: "dropped", affected: 0 });
});

it("the mild variant doubles from Manifestation up and never drops", () => {
  const total = (face: number) =>
    resolve({ dice: "3d12", score: 20, destiny: true, manifestation: 7 }, [8, 4, face]).total;
  expect([1, 6, 7, 12].map(total)).toEqual([13, 18, 27, 32]);
});

it("is off by default, and two modes cost one of 12 - Observance points", () => {
  expect(DEFAULT_HOUSE.destiny).toBe("off");
  expect((["off", "always", "declared", "mild"] as const).map(costsDestiny)).toEqual([false, false, true, true]);
  expect([7, 12, 14].map(destinyPoints)).toEqual([5, 0, 0]);
});

it("odds equal the share of all rolls that succeed", () => {
  const common = {
    score: fc.integer({ min: -2, max: 48 }),
    modifier: fc.integer({ min: -9, max: 9 }),
    penalty: fc.nat(6),
  };
  const tests = fc.oneof(
    fc.record({ ...common, dice: fc.constant("3d12" as const), destiny: fc.boolean(), manifestation: fc.nat(13) }),
    fc.record({ ...common, dice: fc.constant("3d12" as const), destiny: fc.constant(true) }),
    fc.record({ ...common, dice: fc.constantFrom("d20" as const, "d10" as const), strict: fc.boolean() }),
  );
  const d12 = facesOf(12);
  const rolls = {
    "3d12": d12.flatMap((a) => d12.flatMap((b) => d12.map((c) => [a, b, c]))),
    d20: facesOf(20).map((face) => [face]),
    d10: facesOf(10).map((face) => [face]),
  };
  fc.assert(
    fc.property(tests, (test) => {
      const all = rolls[test.dice];
      expect(odds(test)).toBeCloseTo(all.filter((faces) => resolve(test, faces).success).length / all.length, 12);
    }),
    { numRuns: 200 },
  );
});

it.each<[unknown, number[], RegExp]>([
  [{ dice: "d20", score: 10, destiny: true }, [10], /3d12 only/],
  [{ dice: "3d12", score: 10, strict: true }, [1, 2, 3], /d20 and d10 only/],
  [{ dice: "toString", score: 10 }, [1], /dice must be/],
  [undefined, [1], /dice must be/],
  [{ dice: "d20" }, [1], /score must be a whole number/],
  [{ dice: "d20", score: 3, modifier: 0.5 }, [1], /modifier/],
  [{ dice: "d20", score: 3, penalty: -1 }, [1], /penalty/],
  [{ dice: "d10", score: 3 }, [11], /not on a d10/],
  [{ dice: "3d12", score: 3 }, [1, 2], /too few/],
  [{ dice: "d20", score: 3 }, [1, 2], /too many/],
])("refuses %j with %j", (test, faces, cause) => {
  expect(() => resolve(test as Test, faces)).toThrow(cause);
});
