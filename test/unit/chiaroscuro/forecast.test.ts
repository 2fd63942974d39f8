import fc from "fast-check";
import { expect, test } from "vitest";
import { oddsThroughDefences, woundForecast } from "../../../src/games/chiaroscuro/rules/forecast.ts";
import * as rules from "../../../src/games/chiaroscuro/rules/index.ts";
import { allRolls } from "./dice.ts";
import { gather } from "./scene.ts";

const totalsOf = (declared: Omit<rules.Test, "difficulty">) =>
  allRolls(rules.diceCount(declared.rank)).map(
    (faces) => rules.resolve({ ...declared, difficulty: null }, faces).total,
  );

test("the odds through the best defence count every roll, the target choosing once it has seen the attack", () => {
  const side = (max: number) =>
    fc.record({ characteristic: fc.nat(7), rank: fc.nat(max), modifier: fc.integer({ min: -4, max: 4 }) });
  fc.assert(
    fc.property(side(6), fc.array(side(1), { maxLength: 3 }), fc.boolean(), (attack, defences, attackerWinsTies) => {
      const house = { ...rules.DEFAULT_HOUSE, attackerWinsTies };
      const answers = defences.map(totalsOf);
      const landings = totalsOf(attack).map((total) =>
        Math.min(1, ...answers.map((all) => all.filter((one) => rules.hits(total, one, house)).length / all.length)),
      );
      const expected = landings.reduce((a, b) => a + b) / landings.length;
      expect(oddsThroughDefences(attack, defences, house)).toBeCloseTo(expected, 10);
    }),
    { numRuns: 30 },
  );
});

test("the likely wound counts every roll of the damage", () => {
  const blows = fc.record({ dice: fc.integer({ min: 1, max: 3 }), characteristic: fc.nat(7), protection: fc.nat(14) });
  fc.assert(
    fc.property(blows, fc.integer({ min: -9, max: 30 }), (blow, vitality) => {
      const losses = allRolls(blow.dice).map((faces) => rules.damage(blow, faces).dealt);
      const states = losses.map((loss) => rules.condition(vitality - loss));
      const times = (state: string) => states.filter((each) => each === state).length;
      const [likeliest] = ["well", "wounded", "coma", "dead"].sort((a, b) => times(b) - times(a));
      const expected = { least: Math.min(...losses), most: Math.max(...losses), likeliest };
      expect(woundForecast(blow, vitality)).toEqual(expected);
    }),
  );
});

test("the attack dialog foretells each target whose scores the user may know, and stays short", async () => {
  const { table, gm, one, hero, ally } = gather("ysaure", "orsola");
  const foe = table.placeToken(table.importActor("cutthroat"), { name: "Thug" });
  table.actor(foe).update({ "health.value": 0 });
  const forGm = await gm.target(foe, ally).openRoll(hero, "dagger");
  const [thug, orsola] = forGm.state.validate()!.forecasts!;
  expect(thug).toEqual({ label: "Thug", hit: 1, wound: "0 to 5 damage" });
  const odds = rules.hitOdds({ characteristic: 5, rank: 1 }, { characteristic: 2, rank: 1 });
  expect(orsola).toMatchObject({ hit: expect.closeTo(odds, 12), wound: "3 to 8 damage" });
  expect(forGm.inSight).toEqual(["targets", "modifier"]);

  const forPlayer = await one.target(foe, ally).openRoll(hero, "dagger");
  expect(forPlayer.state.validate()!.forecasts).toEqual([orsola]);
  expect((await one.openRoll(hero, "dagger", { hidden: true })).view.preview.forecasts).toEqual([]);

  table.actor(ally).update({ "health.value": 4 });
  expect((await forPlayer.refresh()).text).toContain("3 to 8 damage · Coma");
});
