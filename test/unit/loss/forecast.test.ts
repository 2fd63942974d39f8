import { describe, expect, it } from "vitest";
import type { Preview } from "../../../src/core/engine/forms/form.ts";
import { defenceAgainst } from "../../../src/games/loss/rules/attack.ts";
import { damageForecast, hitOdds } from "../../../src/games/loss/rules/forecast.ts";
import type { DefenceRule } from "../../../src/games/loss/rules/house.ts";
import { allowsWithoutRoll, resolve, type Test } from "../../../src/games/loss/rules/test.ts";
import type { Seat } from "../support/table.ts";
import { CHAINS } from "./chains.ts";
import { fightScene, oppose, scene } from "./scene.ts";

/** Plays every chain of the attack against every chain of the defence. */
function enumerate(attack: Test, scores: Pick<Test, "trait" | "talent">, rule: DefenceRule): number {
  let hits = 0;
  for (const blow of CHAINS) {
    const outcome = resolve(attack, blow.faces);
    if (!outcome.success) continue;
    const { difficulty, imposed, margin } = defenceAgainst(attack, outcome, rule);
    const defence = { ...scores, difficulty: difficulty + margin, imposed };
    if (allowsWithoutRoll(defence)) continue;
    const needed = defence.difficulty + 5 * imposed - scores.trait - scores.talent;
    for (const { value, chance } of CHAINS) if (value < needed) hits += blow.chance * chance;
  }
  return hits;
}

async function forecasts(seat: Seat, actor: string, weapon: string, declare = {}) {
  const dialog = await seat.openRoll(actor, weapon, { declare });
  const preview: Preview = dialog.state.validate()!;
  await dialog.close();
  return preview.forecasts!;
}

describe("the rules", () => {
  it.each<[number, number, number, DefenceRule]>([
    [10, 0, 10, "margin"],
    [20, 2, 8, "margin"],
    [4, 1, 24, "margin"],
    [30, 0, 18, "margin"],
    [12, 1, 10, "success"],
    [12, 0, 15, "success"],
  ])("give the odds of %i with %i raises through a defence of %i (%s)", (trait, raises, defender, rule) => {
    const attack = { trait, talent: 0, difficulty: 15, raises };
    const scores = { trait: defender, talent: 0 };
    const defence = { ...scores, difficulty: 15, imposed: raises };
    expect(hitOdds(attack, defence, rule)).toBeCloseTo(enumerate(attack, scores, rule), 10);
  });

  it("weigh each total of several dice", () => {
    // 2d10 + 1 passes 12 in 45 rolls out of 100, and 11 in 55.
    const passing = (limit: number) => damageForecast({ weapon: 4, armour: 3 }, 2, (taken) => taken > limit);
    expect(passing(12)).toEqual({ least: 3, most: 21, likeliest: false });
    expect(passing(11).likeliest).toBe(true);
  });
});

describe("the attack dialog", () => {
  it("foresees the blow through the better defence, for a user who may know the target's scores", async () => {
    const { table, gm, player, hero, captain } = scene();
    const raider = table.placeToken(table.importActor("raider"));
    const [onCaptain, onRaider] = await forecasts(gm.target(captain, raider), hero, "cutlass", { raises: 1 });
    const attack = { trait: 8, talent: 7, freeAsBonus: 1, difficulty: 15, raises: 1 };
    expect(onCaptain.hit).toBeCloseTo(enumerate(attack, { trait: 8, talent: 6 }, "margin"), 10);
    expect([onCaptain.wound, onRaider.wound]).toEqual(["2 to 11 damage · Light wound", "Out of the fight"]);
    expect(await forecasts(player.target(captain), hero, "cutlass")).toEqual([]);
  });

  it("counts on no defence from a target that is unaware or has no point left", async () => {
    const { gm, player, hero, captain } = await fightScene();
    const [defended] = await forecasts(gm.target(hero), captain, "cutlass");
    const [unaware] = await forecasts(gm, captain, "cutlass", { circumstances: ["unaware"] });
    await player.act(hero, "other", { cost: 17 });
    const [spent] = await forecasts(gm, captain, "cutlass");
    expect(defended.hit).toBeLessThan(0.9);
    expect(unaware.hit).toBeCloseTo(0.9);
    expect(spent.hit).toBeCloseTo(0.9);
  });
});

it("the answer to an opposition shows its chance of passing the opener's total", async () => {
  const { gm, player, hero, captain } = scene();
  const opening = await oppose(player.target(captain).queueDice(7), hero);
  // 17 to pass, with Honneur 4 and Pouvoir 7: a 7 or more.
  expect((await gm.openOffer(opening, "answer:resist")).state.validate()!.odds).toBeCloseTo(0.4);
});
