import { expect, test } from "vitest";
import { declareInitiative } from "../../../src/games/chiaroscuro/ui/initiative-dialog.ts";
import { refusalOf } from "../support/table.ts";
import { gather } from "./scene.ts";

/** The stars give Ysaure +1 to Agilité, and Orsola has an adjustment of +2. */
async function fight() {
  const scene = gather("ysaure", "orsola");
  const { table, one, two, hero, ally } = scene;
  table.actor(hero).update({ horoscope: 1 });
  table.actor(ally).update({ "adjustments.initiative": 2 });
  table.startCombat([table.placeToken(hero, { name: "Ysaure" }), table.placeToken(ally, { name: "Orsola" })]);
  const card = await one.queueDice(1).rollInitiative(hero);
  await two.queueDice(6).rollInitiative(ally);
  return { ...scene, card, order: () => table.rows.map(({ rank, name }) => `${rank} ${name}`) };
}

test("one point of Aspect, and no more, moves a fighter up the order", async () => {
  const { one, card, order } = await fight();
  expect(order()).toEqual(["13 Orsola", "11 Ysaure"]);
  await one.take(card, "aspect:obscur");
  expect(order()).toEqual(["15 Ysaure", "13 Orsola"]);
  expect(one.offers(card).map(({ id }) => id)).toEqual(["undo"]);
});

test("ending a turn hands it to the next fighter", async () => {
  const { table, one, hero, card } = await fight();
  await one.take(card, "aspect:obscur");
  await one.act(hero, "end");
  expect(table.rows.map(({ current }) => current)).toEqual([false, true]);
});

test("it is too late to spend once the fighter has played", async () => {
  const { one, two, hero, ally, card } = await fight();
  await two.act(ally, "end");
  expect(one.text(card)).toContain("Aspect");
  await one.act(hero, "end");
  expect(one.text(card)).not.toContain("Aspect");
});

test("initiative is rolled once a combat", async () => {
  const { one, hero } = await fight();
  expect(await refusalOf(one.post(hero, declareInitiative))).toBe("Initiative is already rolled.");
});

test("initiative is not undone once the fighter has played on it", async () => {
  const { table, one, two, hero, ally, card } = await fight();
  await two.act(ally, "end");
  await one.act(hero, "end");
  expect(await refusalOf(one.take(card, "undo"))).toContain("Undo it first");

  await one.undoLogLine(hero);
  await one.take(card, "undo");
  expect(table.rows.map(({ rank }) => rank)).toEqual([13, null]);
});

test("an attack is play too, even where it ends no turn", async () => {
  const { table, one, hero, card } = await fight();
  table.setHouse({ actingEndsTurn: false });
  const attack = await one.roll(hero, "dagger");
  expect(table.rows.map(({ done }) => done)).toEqual([false, false]);
  expect(await refusalOf(one.take(card, "undo"))).toMatch(/^“Dagger” came later/);

  await one.take(attack, "undo");
  await one.take(card, "undo");
  expect(table.rows.map(({ rank }) => rank)).toEqual([13, null]);
});

test("a fighter who starts in a coma keeps nobody waiting, and rolls once awake", async () => {
  const { table, gm, one, two, hero, ally } = gather("ysaure", "orsola");
  table.actor(ally).update({ "health.value": 0 });
  const combat = table.startCombat([table.placeToken(hero), table.placeToken(ally)]);
  await one.rollInitiative(hero);
  await gm.nextTurn();
  await gm.nextTurn();
  expect(combat.round).toBe(2);

  table.actor(ally).update({ "health.value": 20 });
  await two.queueDice(1).rollInitiative(ally);
  expect(table.rows.find(({ actor }) => actor === ally)).toMatchObject({ rank: 6, done: false });
});
