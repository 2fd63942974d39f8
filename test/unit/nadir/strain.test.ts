import { expect, it } from "vitest";
import { REOPEN_WOUNDS } from "../../../src/games/nadir/cards/commands.ts";
import type { House } from "../../../src/games/nadir/rules/house.ts";
import { declareEndurance } from "../../../src/games/nadir/ui/test-dialog.ts";
import { refusalOf } from "../support/table.ts";
import { scene } from "./scene.ts";

/** Maelwen's Endurance is 12. */
function march(house: Partial<House> = {}) {
  const setup = scene(house);
  const { table, gm, player, ward } = setup;
  const inflict = () => gm.target(ward).clock("strain", { title: "Forced march" });
  const states = () => table.read(ward, "strains").map(({ state }) => state);
  const totalOfTen = async () => Number(player.card(await player.queueDice(10).roll(ward, "coeur")).total);
  const endure = (face: number) =>
    player.queueDice(face).post(ward, (client, actor) => declareEndurance(client, actor, false, "fatigue"));
  return { ...setup, inflict, states, totalOfTen, endure };
}

it("hinders every roll until Endurance compensates it, and each step is undone", async () => {
  const { table, gm, player, ward, inflict, states, totalOfTen } = march();
  const card = await inflict();
  expect([await totalOfTen(), table.awaited(card)]).toMatchObject([9, [{ actor: ward, decision: "test" }]]);
  const test = await player.queueDice(13).click(card, "Compensate: Fatigue");
  expect(player.card(test).sum).toContain("Fatigue");
  expect([states(), await totalOfTen(), table.awaited(card)]).toEqual([["compensated"], 10, []]);
  await gm.take(test, "undo");
  expect(states()).toEqual(["open"]);
  await gm.take(card, "undo");
  expect(states()).toEqual([]);
});

it("adds up with another state and with wounds, at the table's penalty", async () => {
  const { table, ward, inflict, totalOfTen } = march({ strainPenalty: 2 });
  await inflict();
  table.actor(ward).setStatus("shock");
  table.actor(ward).update({ "wounds.open": 1 });
  expect(await totalOfTen()).toBe(5);
});

it.each([
  [true, "tested"],
  [false, "compensated"],
])("with endurancePenalised %s, a 12 leaves it %s", async (endurancePenalised, state) => {
  const { inflict, states, endure } = march({ endurancePenalised });
  await inflict();
  await endure(12);
  expect(states()).toEqual([state]);
});

it("gets one test, until the Argyle ends the compensations", async () => {
  const { table, gm, ward, inflict, states, endure } = march();
  const card = await inflict();
  const failure = await endure(1);
  expect(await refusalOf(endure(20))).toBe("Fatigue has already had its Endurance test.");
  const reopening = await gm.clock("reopen");
  expect([states(), table.awaited(card)]).toEqual([["open"], []]);
  expect(await refusalOf(gm.take(failure, "undo"))).toContain("changed since");
  await gm.take(reopening, "undo");
  expect(states()).toEqual(["tested"]);
  await gm.command(ward, REOPEN_WOUNDS);
  expect(states()).toEqual(["open"]);
});

it("opens again with a new cause, and ends with the night", async () => {
  const { gm, inflict, states, endure } = march();
  await inflict();
  await endure(20);
  await inflict();
  expect(states()).toEqual(["open"]);
  await gm.clock("scene");
  expect(states()).toHaveLength(1);
  await gm.clock("night");
  expect(states()).toEqual([]);
  expect(await refusalOf(endure(20))).toContain("nothing to compensate");
});

it("can have its test put off", async () => {
  const { table, player, inflict } = march();
  const card = await inflict();
  await player.click(card, "Test later");
  expect(table.awaited(card)).toEqual([]);
  expect(player.text(card)).toContain("Compensate: Fatigue");
});
