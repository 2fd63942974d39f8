import { expect, test } from "vitest";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { createTable, refusalOf } from "../support/table.ts";

function scene() {
  const table = createTable(prophecy);
  const hero = table.createActor({
    type: "prophecyCharacter",
    name: "Ada",
    owners: ["player1"],
    system: { mastery: { value: 3, max: 3 }, luck: { value: 5, max: 5 } },
    items: [table.packItem("swimming", { value: 4 })],
  });
  return { table, hero, gm: table.join("gm"), player: table.join("player1") };
}

test("a dialog shows the odds of what is typed, and charges nothing until it is submitted", async () => {
  const { table, hero, player } = scene();
  const dialog = await player.openRoll(hero, "swimming");
  expect(dialog.view.preview.odds.text).toBe("30%");
  expect(dialog.enter({ mastery: 2 }).view.preview.odds.text).toBe("50%");
  expect(table.read(hero, "mastery.value")).toBe(3);

  player.queueDice(6);
  const card = await dialog.submit();
  expect(player.card(card)).toMatchObject({ total: "15", verdict: { tone: "success" } });
  expect(table.read(hero, "mastery.value")).toBe(1);
});

test("a spend is offered to the actor's owners alone, and its undo gives the points back", async () => {
  const { table, hero, player } = scene();
  const card = await player.queueDice(6).roll(hero, "swimming");
  expect(await refusalOf(table.join("player2").take(card, "luck"))).toBe("This is no longer available.");

  await player.take(card, "luck");
  expect(table.read(hero, "luck.value")).toBe(3);
  await player.take(card, "undo");
  expect(table.read(hero, "luck.value")).toBe(5);
});

test("a fighter's initiative puts it in the tracker, and Next Turn ends its action", async () => {
  const { table, hero, gm, player } = scene();
  table.startCombat([table.placeToken(hero)]);
  await player.rollInitiative(hero, { modifier: 2 });
  expect(table.rows[0]).toMatchObject({ name: "Ada", current: true, done: false });
  await gm.nextTurn();
  expect(table.rows[0]).toMatchObject({ current: false, done: true });
});
