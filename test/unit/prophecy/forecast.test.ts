import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { facesOf } from "../../../src/core/rules/index.ts";
import { aim, damage, injury, ZONES } from "../../../src/games/prophecy/rules/combat.ts";
import { type Blow, type Defender, forecast } from "../../../src/games/prophecy/rules/forecast.ts";
import { DEFAULT_HOUSE } from "../../../src/games/prophecy/rules/house.ts";
import { TENDENCIES } from "../../../src/games/prophecy/rules/scores.ts";
import { resolve } from "../../../src/games/prophecy/rules/test.ts";
import { boxToTick, woundBoxes } from "../../../src/games/prophecy/rules/wounds.ts";
import { scene, skill } from "./scene.ts";

function everyRoll(count: number): number[][] {
  return count === 0 ? [[]] : everyRoll(count - 1).flatMap((faces) => facesOf(10).map((face) => [...faces, face]));
}

/** The chance of reaching the zone with each number of NR left, from every roll of the attack. */
function enumerateLevels({ test, zone }: Blow) {
  const byLevels = new Map<number, number>();
  const rolls = everyRoll(test.tendencies ? 4 : 2);
  for (const [second, ...dice] of rolls) {
    const best = Math.max(...dice);
    const kept = test.tendencies ? TENDENCIES[dice.indexOf(best)] : undefined;
    const faces = test.criticals && (best === 1 || best === 10) ? [...dice, second!] : dice;
    const outcome = resolve({ ...test, kept }, faces);
    const hit = aim(zone, outcome.levels);
    if (!outcome.success || hit.zone !== zone) continue;
    byLevels.set(hit.levels, (byLevels.get(hit.levels) ?? 0) + 1 / rolls.length);
  }
  return byLevels;
}

function enumerateBoxes(blow: Blow, defender: Defender) {
  const byBox = new Map<string | null, number>();
  for (const [levels, odds] of enumerateLevels(blow)) {
    const rolls = everyRoll(blow.formula.dice + levels);
    for (const faces of rolls) {
      const { wound } = injury(damage(blow.formula, blow.strength, levels, faces), defender.armour, blow.zone);
      const box = wound && boxToTick(wound, defender.wounds, defender.boxes);
      byBox.set(box, (byBox.get(box) ?? 0) + odds / rolls.length);
    }
  }
  return byBox;
}

it("a forecast agrees with every roll of the attack and its damage", () => {
  const blows = fc.record({
    test: fc.record({
      attribute: fc.integer({ min: 4, max: 10 }),
      skill: fc.nat(9),
      difficulty: fc.constantFrom(15, 17, 20),
      tendencies: fc.boolean(),
      criticals: fc.boolean(),
    }),
    formula: fc.record({ strength: fc.nat(2), bonus: fc.nat(12), dice: fc.nat(1) }),
    strength: fc.nat(8),
    zone: fc.constantFrom(...ZONES),
  });
  const property = fc.property(blows, fc.nat(25), fc.nat(2), (blow, armour, light) => {
    const wounds = { scratch: 0, light, serious: 0, fatal: 0, death: 0 };
    const defender = { dodge: 0.3, armour, wounds, boxes: woundBoxes(5, 3) };
    const expected = enumerateBoxes(blow, defender);
    const reached = [...expected.values()].reduce((total, odds) => total + odds, 0);
    const result = forecast(blow, defender, DEFAULT_HOUSE);
    expect(result.hit).toBeCloseTo(reached * 0.7, 9);
    expect(new Set(result.wounds.map(({ wound }) => wound))).toEqual(new Set(expected.keys()));
    for (const { wound, odds } of result.wounds) expect(odds).toBeCloseTo(expected.get(wound)! / reached, 9);
  });
  fc.assert(property, { numRuns: 60 });
});

describe("the attack dialog", () => {
  /** Ada hits on any die, with 1 NR from a 6. The brigand dodges on a 7, and has 10 of armour. */
  function ambush() {
    const made = scene();
    const damage = { strength: 1, bonus: 10, dice: 0 };
    const sword = { type: "prophecyWeapon", name: "Sword", system: { damage } };
    const items = [skill("edgedWeapons", "Edged weapons", 6), sword];
    const ada = made.character("Ada", "player1", { attributes: { physical: 8 } }, items);
    const mail = { type: "prophecyArmour", system: { protection: 10, equipped: true } };
    const system = { attributes: { physical: 5 }, characteristics: { coordination: 2, perception: 2 } };
    const npc = made.table.createActor({ type: "prophecyNpc", system, items: [skill("dodge", "Dodge", 3), mail] });
    const foes = ["Rook", "Crow"].map((name) => made.table.placeToken(npc, { name }));
    const forecasts = async (seat: typeof made.gm, values = {}, options = {}) =>
      (await seat.openRoll(ada, "Sword", options)).enter(values).state.validate()!.forecasts;
    return { ...made, ada, rook: foes[0]!, crow: foes[1]!, forecasts };
  }

  it("forecasts each zone against one target", async () => {
    const { gm, rook, forecasts } = ambush();
    const zones = await forecasts(gm.target(rook), { zone: "light" });
    expect(zones).toMatchObject([
      { hit: expect.closeTo(0.6), wound: "Scratch (75%)", isAlternative: true },
      { hit: expect.closeTo(0.3), wound: "Scratch (100%)", isAlternative: false },
      { hit: 0, wound: "Out of reach" },
      { hit: 0, wound: "Out of reach" },
    ]);
  });

  it("forecasts each of several targets, and knows who has no action left to dodge", async () => {
    const { table, gm, ada, rook, crow, forecasts } = ambush();
    table.startCombat([table.placeToken(ada), rook, crow]);
    await gm.queueDice(3, 2, 1).rollInitiative(ada);
    await gm.queueDice(4).rollInitiative(rook);
    await gm.queueDice(9).rollInitiative(crow);
    await gm.act(crow, "act");
    expect(await forecasts(gm.target(rook, crow))).toMatchObject([
      { label: "Rook", hit: expect.closeTo(0.6) },
      { label: "Crow", hit: 1 },
    ]);
  });

  it("forecasts nothing from secret scores or a secret ND", async () => {
    const { table, one, rook, forecasts } = ambush();
    expect(await forecasts(one.target(rook))).toBeUndefined();
    table.world.showsNpcScores = true;
    expect(await forecasts(one)).toHaveLength(4);
    expect(await forecasts(one, {}, { hidden: true })).toBeUndefined();
  });
});

it("the skill menu is searchable, and sorted in the user's language", async () => {
  const { one, character } = scene({ language: "fr" });
  const items = [skill("", "Survie", 1), skill("", "Équitation", 2), skill("", "Escalade", 2)];
  const menu = (await one.openRoll(character("Ada", "player1", {}, items), "Survie")).view.controls[0];
  expect(menu.options.map(({ label }) => label).join()).toMatch(
    /^Coordination.*,Empathie.*,Équitation.*,Escalade.*,Force.*,Survie.*,Volonté.*,Sans compétence/,
  );
  expect((await one.openRoll(character("Bo", "player1", {}), "will")).control("skill")?.searchable).toBe(true);
});
