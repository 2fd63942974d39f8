import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOfAtLeast, waysToRoll } from "../../../src/core/rules/odds.ts";

test("odds equal a count of every way the dice can fall", () => {
  const die = fc.array(fc.nat(12), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(die, { minLength: 1, maxLength: 4 }), fc.integer({ min: -3, max: 50 }), (dice, needed) => {
      const totals = dice.reduce((sums, faces) => sums.flatMap((total) => faces.map((face) => total + face)), [0]);
      const expected = totals.filter((total) => total >= needed).length / totals.length;
      expect(chanceOfAtLeast(waysToRoll(dice), needed)).toBeCloseTo(expected, 12);
    }),
  );
});
