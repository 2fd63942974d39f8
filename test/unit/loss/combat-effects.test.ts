import { expect, it } from "vitest";
import { answer, offerIds, roll, scene } from "./scene.ts";

/** A hit with five raises on a surprised foe, with no map. */
async function sweep() {
  const setup = scene();
  const { table, player, hero, captain } = setup;
  for (const uuid of [hero, captain]) table.actor(uuid).token = undefined;
  const ally = table.importActor("tarek", ["player2"]);
  const declare = { raises: 5, circumstances: ["surprise"] };
  return { ...setup, ally, attack: await roll(player.target(captain), hero, "cutlass", declare, 10, 10, 5) };
}

it("a protection banks a raise for an ally's defence", async () => {
  const { table, player, ally, attack } = await sweep();
  await player.take(attack, "pick:protect");
  expect(table.read(ally, "bank")).toMatchObject([{ use: "defence" }]);
});

it("the dialog of a pick says who acts, and the strip folds the picks under one title", async () => {
  const { table, player, hero, captain, attack } = await sweep();
  const [{ buttons, context }] = await player.questions(attack);
  expect(context).toMatch(/5 raises/i);
  const picks = buttons.filter(({ id }) => id.startsWith("pick"));
  expect(picks.length).toBeGreaterThan(5);
  expect(buttons.filter(({ menu }) => menu)).toEqual(picks);
  const { parties } = await player.openOffer(attack, "pick:protect");
  expect(parties).toBe(`${table.actor(hero).name} aims at ${table.actor(captain).name}`);
});

it("a precise zone imposes its two raises on the foe", async () => {
  const { table, gm, player, captain, attack } = await sweep();
  await player.take(attack, "pick:zone");
  await gm.click(attack, "hampered");
  expect(table.read(captain, "bank")).toMatchObject([{ use: "hindrance", count: 2 }]);
});

it("a knock-down takes hold once its opposition is won", async () => {
  const { gm, player, captain, attack, statusesOf } = await sweep();
  await player.take(attack, "pick:knockDown");
  const opposition = await answer(player, attack, "Knock down: oppose", 9);
  await gm.click(await answer(gm, opposition, "Oppose", 2), "knocked down");
  expect(statusesOf(captain)).toEqual(["prone"]);
});

it("a grab that is won holds the foe, and banks a raise against them", async () => {
  const { table, gm, player, hero, captain, statusesOf } = scene();
  const attack = await roll(player.target(captain), hero, "bareHands", { raises: 2 }, 10, 9);
  await gm.click(attack, "Take the hit");
  await player.take(attack, "pick:grab");
  const opposition = await answer(player, attack, "Grab: oppose", 9);
  await gm.click(await answer(gm, opposition, "Oppose", 2), "grabbed");
  expect(statusesOf(captain)).toEqual(["grabbed"]);
  expect(table.read(hero, "bank")).toMatchObject([{ against: captain }]);
});

it("a prone and hampered foe is easier to hit, defends worse, and is killed with no roll of damage", async () => {
  const { table, gm, player, hero, captain, attack } = await sweep();
  await player.take(attack, "pick:zone");
  await gm.click(attack, "hampered");
  table.actor(captain).setStatus("prone");

  const kill = await roll(player, hero, "cutlass", { raises: 5 }, 10, 10, 5);
  expect(player.text(kill)).toContain("Target prone: 2 free");
  expect(gm.text(await answer(gm, kill, "Parry", 2))).toContain("Attack 25 + hampered for the fight 10 + Prone 10");
  expect(offerIds(gm, kill, "damage")).toEqual(["damage"]);
  await player.take(kill, "pick:kill");
  await gm.click(kill, "Fatal wound");
  expect(table.read(captain, "wounds")).toBe(31);
  expect(offerIds(gm, kill, "damage")).toEqual([]);
});
