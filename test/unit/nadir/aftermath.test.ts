import { expect, test } from "vitest";
import { REST } from "../../../src/core/engine/common-cards/grants.ts";
import { actorRef, draftOf } from "../../../src/core/engine/index.ts";
import { HEAL_LEVEL } from "../../../src/games/nadir/cards/commands.ts";
import { nadir } from "../../../src/games/nadir/index.ts";
import { refusalOf } from "../support/table.ts";
import { attack, endureFromSheet, labelsOf, rowsOf, scene } from "./scene.ts";

const COMPENSATE = "Compensate (Endurance test)";
const TEST_FIRST = "“Compensate a level” came later and depends on this. Undo it first.";

/** Maelwen, who had one open wound, has just taken two more from a blow that only just hit. */
async function struck() {
  const setup = scene();
  const { table, place, ward, gm, player } = setup;
  table.actor(ward).update({ reacts: false, "wounds.open": 1 });
  const card = await attack(gm, place("raider"), "Great axe", [ward], 5, 5, 4);
  await player.click(card, "Suffer 2 wound levels");
  return { ...setup, card };
}

test.each([
  ["card", 20],
  ["card", 1],
  ["sheet", 20],
  ["sheet", 1],
])("a hit is neither corrected to a miss nor undone before its test from the %s, on a %i", async (origin, face) => {
  const { table, ward, gm, player, card } = await struck();
  const endurance =
    origin === "card"
      ? await player.queueDice(face).click(card, COMPENSATE)
      : await endureFromSheet(player, ward, face);
  expect(await refusalOf(gm.take(card, "undo"))).toMatch(/Undo (it|that one) first/);
  expect(await refusalOf(gm.take(card, "correct", { difficulty: 1 }))).toBe(TEST_FIRST);
  await player.take(endurance, "undo");
  await gm.take(card, "correct", { difficulty: 1 });
  expect(table.read(ward, "wounds")).toEqual({ open: 1, tested: 0, compensated: 0 });
});

test("an Endurance test can itself be corrected", async () => {
  const { table, ward, gm, player } = await struck();
  await gm.take(await endureFromSheet(player, ward, 15), "correct", { difficulty: 1 });
  expect(table.read(ward, "wounds")).toEqual({ open: 2, tested: 1, compensated: 0 });
});

test("the card does not offer again a level that was tested from the sheet", async () => {
  const { ward, player, card } = await struck();
  await endureFromSheet(player, ward, 20);
  await player.queueDice(20).click(card, COMPENSATE);
  expect(labelsOf(player, card)).not.toContain(COMPENSATE);
});

test("a wound is not undone before its healing", async () => {
  const { ward, gm, player, card } = await struck();
  await player.command(ward, HEAL_LEVEL);
  expect(await refusalOf(gm.take(card, "undo"))).toContain("“Heal a level” came later");
});

test("a wound is not undone before the rest that healed it", async () => {
  const { table, ward, gm, card } = await struck();
  const { system } = table.actor(ward);
  const grant = { amount: 1, note: "", healed: [{ uuid: ward, changes: system.healing(1) }] };
  const rest = await gm.post("", ({ world }) => draftOf(REST, grant, { targets: [actorRef(world, system)] }));
  expect(await refusalOf(gm.take(card, "undo"))).toContain("“Rest” came later");
  await gm.take(rest, "undo");
  await gm.take(card, "undo");
  expect(table.read(ward, "wounds.open")).toBe(1);
});

test("a test is not undone before the end of its compensation", async () => {
  const { ward, gm, player } = await struck();
  const endurance = await endureFromSheet(player, ward, 20);
  await gm.clock("reopen");
  expect(await refusalOf(player.take(endurance, "undo"))).toContain("“End compensations” came later");
});

test("the clock also ends an NPC's compensations, and tells the Argyle alone", async () => {
  const { table, place, gm, player } = scene();
  const raider = place("raider");
  table.actor(raider).update({ "wounds.compensated": 2 });
  const card = await gm.clock("reopen");
  expect(table.read(raider, "wounds.open")).toBe(2);
  expect(gm.text(card)).toContain("1 NPC");
  expect(player.text(card)).not.toMatch(/NPC|raider/);
});

test.each([
  [false, 2],
  [true, 3],
])("a fall of 3 levels that ignores armour (%s) deals %i, with its Endurance test", async (ignoresArmour, levels) => {
  const { table, ward, gm, player } = scene();
  table.actor(ward).addItem(table.packItem("mail", { equipped: true }));
  const targets = [actorRef(table.world, table.actor(ward).system)];
  const fall = { name: "Fall", dice: 0, amount: 3, ignoresArmour, targets };
  const card = await gm.post("", ({ world }) => nadir.hazard!.draft(world, fall));
  await player.click(card, "Suffer");
  const endurance = await player.queueDice(20).click(card, COMPENSATE);
  expect(table.read(ward, "wounds")).toEqual({ open: levels - 1, tested: 0, compensated: 1 });
  await player.take(endurance, "undo");
  await player.take(card, "undo");
  expect(table.read(ward, "wounds.open")).toBe(0);
});

test("someone who succumbs while attacked rolls nothing, and takes the blow at their passive base", async () => {
  const { table, place, ward, gm, player } = scene();
  const card = await attack(gm, place("raider"), "Great axe", [ward], 9, 9, 9);
  table.actor(ward).update({ "wounds.open": 7 });
  for (const roll of [
    () => player.click(card, "Dodge"),
    () => player.roll(ward, "Riding"),
    () => endureFromSheet(player, ward, 20),
  ]) {
    expect(await refusalOf(roll())).toContain("cannot act: Succumbs to wounds");
  }
  await player.click(card, "Take the blow");
  expect(rowsOf(player, card)).toEqual(["no reaction (base threshold 16) · hit"]);
});

test("a target added by a correction sets its passive base, even for a roll that had missed", async () => {
  const { table, place, ward, gm } = scene();
  const raider = place("raider");
  const brigand = place("brigand");
  table.actor(brigand).update({ reacts: false });
  const card = await attack(gm, ward, "Sword", [raider], 3, 3, 3);
  await gm.take(card, "correct", { targets: [raider, brigand] });
  expect(rowsOf(gm, card)?.toSorted()).toEqual(["missed", "no reaction (base threshold 10) · hit"]);
});

test.each([5, 9])("one who steps in and does not react sets the base, against three dice of %i", async (face) => {
  const { table, place, ward, gm, player } = scene();
  table.actor(ward).update({ reacts: false });
  const card = await attack(gm, place("raider"), "Great axe", [], face, face, face);
  await player.click(card, "Take the blow");
  expect(rowsOf(player, card)).toEqual(["no reaction (base threshold 16) · hit"]);
});

test("one who does not react cannot step in to dodge", async () => {
  const { table, place, ward, gm, player } = scene();
  table.actor(ward).update({ reacts: false });
  const card = await attack(gm, place("raider"), "Great axe", [], 9, 9, 9);
  expect(await refusalOf(player.click(card, "Dodge"))).toContain("is unticked on the sheet");
});
