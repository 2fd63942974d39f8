import { expect, it } from "vitest";
import { refusalOf } from "../support/table.ts";
import { roll, scene } from "./scene.ts";

function fight() {
  const setup = scene();
  setup.table.startCombat([setup.hero, setup.captain]);
  const rollAll = async () => {
    await setup.player.queueDice(10).rollInitiative(setup.hero);
    await setup.gm.queueDice(1).rollInitiative(setup.captain);
  };
  return { ...setup, rollAll };
}

it("shows a declaration, starts at the highest initiative, and counts a move down", async () => {
  const { table, player, hero, rollAll } = fight();
  await player.act(hero, "declare", { note: "The captain is mine" });
  await rollAll();
  expect(table.rows[0]).toMatchObject({ actor: hero, heading: "Phase 17", detail: "“The captain is mine”" });
  expect(player.turnActions(hero)[0].label).toBe("Move (2)");
  await player.act(hero, "move");
  expect(table.rows[0].heading).toBe("Phase 15");
});

it("lets nobody act until all have rolled", async () => {
  const { player, hero } = fight();
  await player.queueDice(10).rollInitiative(hero);
  expect(player.turnActions(hero).find(({ id }) => id === "pass")!.blocked).toMatch(/initiative/i);
});

it("charges 5 points to stand up, and its own cost for a weapon", async () => {
  const { table, player, hero, statusesOf, rollAll } = fight();
  table.actor(hero).setStatus("prone");
  await rollAll();
  await player.act(hero, "standUp");
  expect(statusesOf(hero)).toEqual([]);
  await roll(player, hero, "bareHands", {}, 5);
  expect(table.rows[0].heading).toBe("Phase 11");
});

it("ends the round when all have passed, and asks for initiative again", async () => {
  const { table, gm, hero, captain, rollAll } = fight();
  await rollAll();
  await gm.act(hero, "pass");
  await gm.act(captain, "pass");
  expect(table.rows).toMatchObject([{ done: true }, { done: true }]);
  await gm.nextTurn();
  expect([hero, captain].map((uuid) => table.world.fightOf(uuid)!.needsInitiative)).toEqual([true, true]);
});

it("allows no defence at 0 points", async () => {
  const { gm, player, hero, captain, rollAll } = fight();
  await rollAll();
  await player.act(hero, "other", { cost: 17 });
  const attack = await roll(gm.target(hero), captain, "cutlass", {}, 9);
  const dodge = player.buttons(attack).find(({ label }) => label === "Dodge")!;
  expect(dodge.blocked).toContain("Not enough initiative points: 0 of 1");
  expect(await refusalOf(player.take(attack, dodge.id))).toContain("0 of 1");
});
