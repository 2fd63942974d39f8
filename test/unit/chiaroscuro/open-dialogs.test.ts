import { expect, test } from "vitest";
import { refusalOf } from "../support/table.ts";
import { gather, press } from "./scene.ts";

test("a roll counts the wound and the horoscope that came while its dialog was open", async () => {
  const { table, one, hero } = gather("ysaure", "bastien");
  const dialog = (await one.queueDice(2, 2, 2, 2).openRoll(hero, "furtivite")).enter({ modifier: 3, difficulty: 16 });
  const oddsBefore = dialog.view.preview.odds.text;
  table.actor(hero).update({ "health.value": 9, horoscope: 1 });
  expect((await dialog.refresh()).view.preview.odds.text).not.toBe(oddsBefore);
  expect(one.card(await dialog.submit()).total).toBe(String(8 + 5 + 3 - 3 + 1));
});

test("damage from the sheet counts a wound taken while its dialog was open", async () => {
  const { table, one, hero } = gather("ysaure", "bastien");
  const dialog = await one.queueDice(6).open(() => press(one, hero, "damage", "dagger"));
  table.actor(hero).update({ "health.value": 9 });
  expect(one.card(await dialog.submit()).total).toBe(String(6 + 2 - 3));
});

test("a dialog is refused once its actor has fallen", async () => {
  const { table, one, hero } = gather("ysaure", "bastien");
  const dialog = await one.openRoll(hero, "dagger");
  table.actor(hero).update({ "health.value": 0 });
  expect(await refusalOf(dialog.submit())).toBe("Ysaure Vellani cannot act: Coma.");
});

test("damage from an NPC's sheet is rolled by its token, with the token's wounds", async () => {
  const { table, gm } = gather("ysaure", "bastien");
  const base = table.importActor("cutthroat");
  table.actor(table.placeToken(base)).update({ "health.value": 9 });
  expect(gm.card(await press(gm.queueDice(6), base, "damage", "dagger")).total).toBe(String(6 + 3 - 3));
});
