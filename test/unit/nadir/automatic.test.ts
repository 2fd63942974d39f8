import { expect, test } from "vitest";
import type { House } from "../../../src/games/nadir/rules/house.ts";
import { attack, duel, labelsOf, rowsOf, scene } from "./scene.ts";

function automaticDuel(house: Partial<House> = {}) {
  const setup = duel(house);
  const { table, gm, player } = setup;
  table.world.autoNpcs = true;
  return { ...setup, play: (card: string) => table.playAutomatic(card, gm, player) };
}

/** Maelwen has failed to parry a blow of two levels. */
async function struck() {
  const setup = automaticDuel();
  const card = await attack(setup.gm, setup.raider, "Great axe", [setup.ward], 9, 9, 9);
  await setup.play(card);
  expect(setup.table.awaited(card)).toMatchObject([{ actor: setup.ward, decision: "defence" }]);
  expect(setup.gm.card(card).rows?.[0]?.landed).toBeUndefined();
  await setup.player.queueDice(1, 1, 1).click(card, "Parry");
  await setup.play(card);
  return { ...setup, card };
}

test("a player defends in one click and takes the wound with its tests in another", async () => {
  const { table, player, ward, card, play } = await struck();
  expect(table.awaited(card)).toMatchObject([{ decision: "wound", offers: [`endure-apply:${ward}`, `apply:${ward}`] }]);
  expect(player.text(card)).toContain("35% on the first test");
  await player.queueDice(14, 12).click(card, "Take 2 levels and test Endurance");
  expect(table.awaited(card)).toMatchObject([{ actor: ward, decision: "test" }]);
  await play(card);
  expect(table.read(ward, "wounds")).toEqual({ open: 0, tested: 1, compensated: 1 });
  expect(player.card(card).rows).toMatchObject([
    { uuid: ward, landed: true, text: "hit · 2 wound levels · 1 level compensated" },
  ]);
  expect(table.awaited(card)).toEqual([]);
});

test("a wound taken alone leaves its tests on offer, and nobody waits for them", async () => {
  const { table, player, ward, card, play } = await struck();
  await player.take(card, "apply");
  await play(card);
  expect(table.read(ward, "wounds.open")).toBe(2);
  expect(table.awaited(card)).toEqual([]);
  expect(labelsOf(player, card)).toContain("Compensate (Endurance test)");
});

test("a test that is undone is not rolled again, and can be put off", async () => {
  const { table, player, ward, card, play } = await struck();
  await player.queueDice(20, 20).take(card, "endure-apply");
  await play(card);
  await player.take(table.cards.at(-1)!, "undo");
  await play(card);
  expect(table.read(ward, "wounds")).toEqual({ open: 1, tested: 0, compensated: 1 });
  await player.click(card, "Test later");
  expect(table.awaited(card)).toEqual([]);
  expect(labelsOf(player, card)).toContain("Compensate (Endurance test)");
});

test.each([
  ["cannot succeed", { "traits.volonte": 14 }, "hit · 2 wound levels"],
  ["comes too late", { "wounds.compensated": 5 }, "hit · 2 wound levels · succumbs"],
])("no test goes with a wound when it %s", async (_why, edit, row) => {
  const { table, player, ward, card } = await struck();
  table.actor(ward).update(edit);
  expect(table.awaited(card)).toMatchObject([{ offers: [`apply:${ward}`] }]);
  await player.take(card, "apply");
  expect(rowsOf(player, card)).toEqual([row]);
});

test("an NPC parries, takes the wound and tests Endurance with no click and no Destin", async () => {
  const { table, gm, player, ward, raider, play } = automaticDuel({ destiny: "declared" });
  const card = await attack(player, ward, "Sword", [raider], 9, 9, 9);
  gm.queueDice(1, 1, 1, 20);
  await play(card);
  expect(table.card(card).children.map(({ data }) => data.reaction || data.wound)).toEqual(["parry", "open"]);
  expect(table.pools(raider)).toMatchObject({ "wounds.open": 0, "wounds.compensated": 1, "destiny.spent": 0 });
  expect(table.awaited(card)).toEqual([]);
  expect(player.text(card)).not.toContain("compensated");

  await gm.take(table.cards.at(-1)!, "undo");
  await gm.take(card, "undo");
  await play(card);
  expect(table.read(raider, "wounds")).toEqual({ open: 0, tested: 0, compensated: 0 });
  expect(table.awaited(card)).toMatchObject([{ actor: raider, decision: "wound" }]);
});

test.each([
  ["dodged", (table, raider) => table.actor(raider).addItem(table.packItem("dodge", { mastery: -9 }))],
  ["parried", (table, raider) => table.actor(raider).addItem(table.packItem("dodge", { mastery: -7 }))],
])("an NPC picks the defence with the best odds: the blow is %s", async (word, train) => {
  const { table, gm, player, ward, raider, play } = automaticDuel();
  train(table, raider);
  const card = await attack(player, ward, "Sword", [raider], 9, 9, 9);
  gm.queueDice(12, 12, 12);
  await play(card);
  expect(player.card(card).rows).toMatchObject([{ text: word, landed: false }]);
  expect(table.awaited(card)).toEqual([]);
});

test("an NPC that cannot match the margin takes the blow without rolling", async () => {
  const { table, player, ward, raider, play } = automaticDuel({ defence: "margin" });
  table.actor(raider).update({ "wounds.open": 1 });
  const card = await attack(player, ward, "Sword", [raider], 12, 12, 12);
  await play(card);
  expect(table.card(card).moves.map(({ name }) => name)).toEqual(["pass", "apply"]);
});

test("a blow that the armour stops takes no click, even from a player", async () => {
  const { table, place, gm, player, ward } = scene();
  table.actor(ward).update({ reacts: false });
  table.actor(ward).addItem(table.packItem("mail", { equipped: true }));
  const card = await attack(gm, place("brigand"), "Staff", [ward], 9, 9, 9);
  expect(table.awaited(card)).toMatchObject([{ decision: "wound" }]);
  await table.playAutomatic(card, gm, player);
  expect(table.awaited(card)).toEqual([]);
});

test("NPCs declare together, even when the d10 puts a hero between them", async () => {
  const { table, place, gm, player, ward } = scene({ initiativeDie: true });
  const [slow, quick] = [place("raider"), place("raider")];
  table.startCombat([ward, slow, quick]);
  await gm.queueDice(10).rollInitiative(slow);
  await gm.queueDice(1).rollInitiative(quick);
  await player.queueDice(7).rollInitiative(ward);
  expect(player.turnActions(ward)).toEqual([]);
  await gm.act(quick, "declare");
  await gm.act(slow, "declare");
  expect(gm.turnActions(quick)).toEqual([]);
  expect(table.rows.find(({ current }) => current)).toMatchObject({ actor: ward, rank: 24 });
});
