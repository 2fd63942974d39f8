import { expect, test } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { HEAL_LEVEL, REOPEN_WOUNDS } from "../../../src/games/nadir/cards/commands.ts";
import { TEST } from "../../../src/games/nadir/cards/types.ts";
import type { House } from "../../../src/games/nadir/rules/house.ts";
import { declareEndurance } from "../../../src/games/nadir/ui/test-dialog.ts";
import { refusalOf } from "../support/table.ts";
import { scene } from "./scene.ts";

/** Maelwen withstands 6 levels, and her Endurance is 12. */
function wounded(wounds: object, house: Partial<House> = {}) {
  const setup = scene(house);
  const { table, ward, player } = setup;
  table.actor(ward).update({ wounds });
  const endure = (face: number) =>
    player.queueDice(face).post(ward, (client, actor) => declareEndurance(client, actor, false));
  return { ...setup, endure };
}

test("each level gets one Endurance test, with the penalty of those still open", async () => {
  const { table, ward, player, endure } = wounded({ open: 2 });
  expect(table.read(ward, "penalty.value")).toBe(2);
  expect(player.text(await endure(14))).toContain("One wound level is compensated.");
  expect(player.text(await endure(12))).toContain("is not compensated");
  expect(table.read(ward, "wounds")).toEqual({ open: 0, tested: 1, compensated: 1 });
  expect(await refusalOf(endure(20))).toBe("Every open wound has had its Endurance test.");
});

test("a house rule lifts the penalty from the Endurance test", async () => {
  const { player, endure } = wounded({ open: 2 }, { endurancePenalised: false });
  expect(player.text(await endure(12))).toContain("One wound level is compensated.");
});

test("the card, like the dialog, accepts a second test of a level only under the house rule", async () => {
  const { table, ward, player, endure } = wounded({ tested: 2 }, { enduranceRetries: true });
  const { data } = table.card(await endure(20));
  expect(table.read(ward, "wounds")).toEqual({ open: 0, tested: 1, compensated: 1 });
  table.setHouse({ enduranceRetries: false });
  const retry = player.post(ward, () => draftOf(TEST, data));
  expect(await refusalOf(retry)).toBe("Every open wound has had its Endurance test.");
});

test("the Argyle's clock ends the party's compensations, and its undo restores them", async () => {
  const { table, ward, gm, player } = wounded({ tested: 1, compensated: 1 });
  const card = await gm.clock("reopen");
  expect(player.text(card)).toMatch(/End compensations.*1 wound hinders again/);
  expect(table.read(ward, "wounds")).toEqual({ open: 2, tested: 0, compensated: 0 });
  await gm.take(card, "undo");
  expect(table.read(ward, "wounds")).toEqual({ open: 0, tested: 1, compensated: 1 });
});

test("one character's compensations can be ended alone", async () => {
  const { table, ward, gm } = wounded({ tested: 1, compensated: 1 });
  await gm.command(ward, REOPEN_WOUNDS);
  expect(table.read(ward, "wounds")).toEqual({ open: 2, tested: 0, compensated: 0 });
});

test("healing a level gives it back", async () => {
  const { table, ward, player } = wounded({ open: 2 });
  await player.command(ward, HEAL_LEVEL);
  expect(table.read(ward, "health")).toEqual({ value: 5, max: 6 });
});

test("one level too many is fatal", async () => {
  const { table, ward, player } = wounded({ open: 6 });
  expect(table.read(ward, "penalty.value")).toBe(6);
  expect([...table.actor(ward).statuses]).toEqual(["wounded"]);
  await player.adjust(ward, "wounds.open", 1);
  expect(table.read(ward, "hasSuccumbed")).toBe(true);
  expect(table.actor(ward).statuses.has("dead")).toBe(true);
});
