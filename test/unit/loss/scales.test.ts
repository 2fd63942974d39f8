import { expect, it } from "vitest";
import { answer, oppose, roll, scene } from "./scene.ts";

function withShip() {
  const setup = scene();
  return { ...setup, ship: setup.table.createActor({ type: "lossNpc", name: "Ship", system: { scale: "machine" } }) };
}

it.each(["vigilance", "climbing"])("a targeted ship leaves the Trait of a test of %s whole", async (talent) => {
  const { player, hero, ship } = withShip();
  const alone = player.card(await roll(player, hero, talent, {}, 5)).total;
  expect(player.card(await roll(player.target(ship), hero, talent, {}, 5)).total).toBe(alone);
});

it("a targeted ship divides Puissance, unless the player picks another Échelle", async () => {
  const { player, hero, ship } = withShip();
  expect(player.card(await roll(player.target(ship), hero, "strength", {}, 5)).total).toBe("12");
  expect(player.card(await roll(player, hero, "strength", { scale: "human" }, 5)).total).toBe("20");
});

it("a battle of wills with a larger foe keeps its Trait", async () => {
  const { player, hero, ship } = withShip();
  expect(player.card(await oppose(player.target(ship).queueDice(5), hero)).total).toBe("15");
});

it("a weapon of a ship's Échelle strikes a ship at full Trait and damage", async () => {
  const { table, gm, player, hero, ship } = withShip();
  table.actor(hero).item("cutlass").update({ scale: "machine" });
  const attack = await roll(player.target(ship), hero, "cutlass", {}, 9);
  expect(player.card(attack).total).toBe("29");
  await gm.click(attack, "Take the hit");
  expect(gm.text(await answer(player, attack, "Roll damage", 8))).toContain("Apply 12 damage");
});

it("the same weapon does ten times the damage to a man, and is no easier to aim", async () => {
  const { table, gm, player, hero, captain } = scene();
  table.actor(hero).item("cutlass").update({ scale: "machine" });
  const attack = await roll(player.target(captain), hero, "cutlass", {}, 9);
  expect(player.card(attack).total).toBe("29");
  await gm.click(attack, "Take the hit");
  expect(gm.text(await answer(player, attack, "Roll damage", 8))).toContain("Apply 117 damage");
});
