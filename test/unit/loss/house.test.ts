import { expect, it } from "vitest";
import { DEFAULT_HOUSE } from "../../../src/games/loss/rules/house.ts";
import { answer, roll, scene } from "./scene.ts";

const house = {
  destiny: 3,
  inspirationsPerVirtue: 2,
  levelPoints: 4,
  distressDice: 2,
  weaponCosts: [1, 1, 2, 7, 3, 4],
};

it("a new character starts with the table's Destin, Inspirations and health", () => {
  const { table } = scene({ house });
  const fresh = table.createActor({ type: "lossCharacter" });
  expect(table.pools(fresh)).toMatchObject({ destiny: 3, "inspirations.honour": 10 });
  expect(table.read(fresh, "health.max")).toBe(16);
});

it("a full pool follows its scores, and a spent one only when it would overflow", () => {
  const { table, hero } = scene();
  table.actor(hero).update({ "inspirations.courage": 5 });
  table.actor(hero).update({ "virtues.wisdom": 6, "virtues.courage": 8 });
  expect(table.pools(hero)).toMatchObject({ "inspirations.wisdom": 6, "inspirations.courage": 5, distress: 20 });
  table.actor(hero).update({ "virtues.courage": 3 });
  expect(table.read(hero, "inspirations.courage")).toBe(3);
});

it("a roll of Détresse has the table's dice, and keeps them when the rules change", async () => {
  const { table, gm, hero } = scene({ house });
  const fresh = table.createActor({ type: "lossCharacter" });
  const threat = await roll(gm.target(fresh), hero, "intimidation", { raises: 1 }, 10, 5);
  await gm.take(threat, "pick:distress");
  const shock = await answer(gm, threat, "Roll 2d10 Détresse", 3, 4);
  table.setHouse(DEFAULT_HOUSE);
  await gm.click(shock, "Lose 7 Détresse");
  expect(table.read(fresh, "distress")).toBe(9);
});

it("an attack has the table's cost, and its undo refunds that when the rules change", async () => {
  const { table, gm, hero } = scene({ house });
  table.startCombat([hero]);
  await gm.queueDice(10).rollInitiative(hero);
  const dialog = await gm.queueDice(9).openRoll(hero, "cutlass");
  expect(dialog.text).toContain("Costs 7 initiative points");
  const attack = await dialog.submit();
  table.setHouse(DEFAULT_HOUSE);
  expect(table.rows[0].heading).toBe("Phase 10");
  await gm.take(attack, "undo");
  expect(table.rows[0].heading).toBe("Phase 17");
});
