import { expect, test } from "vitest";
import { refusalOf } from "../support/table.ts";
import { scene } from "./scene.ts";

const CALLED = { declare: { destiny: true } };

test("with Destin off, the three dice add up and none stands out", async () => {
  const { ward, player } = scene();
  const card = player.card(await player.queueDice(8, 4, 1).roll(ward, "swords"));
  expect(card.total).toBe("13");
  expect(card.dice?.map(({ look }) => look)).toEqual([undefined, undefined, undefined]);
});

test("when always played, a 1 drops the worse die and costs no point", async () => {
  const { table, ward, player } = scene({ destiny: "always" });
  const card = await player.queueDice(8, 4, 1).roll(ward, "swords");
  expect(player.card(card)).toMatchObject({
    total: "9",
    dice: [{ face: 8 }, { face: 4, look: "dropped" }, { face: 1, look: "special", label: "Destin" }],
  });
  expect(player.text(card)).toContain("Failure · margin −7");
  expect(table.read(ward, "destiny.spent")).toBe(0);
});

test("when declared, it shows both odds and costs a point that an undo gives back", async () => {
  const { table, ward, player } = scene({ destiny: "declared" });
  const dialog = await player.queueDice(4, 5, 10).openRoll(ward, "swords");
  expect(dialog.text).toContain("4 points left");
  const { odds: without } = dialog.view.preview;
  const { odds: withDestiny, ladder } = dialog.enter({ destiny: true }).view.preview;
  expect(withDestiny.text).not.toBe(without.text);
  expect(ladder).toMatchObject([
    { label: "Without Destin", text: without.text },
    { label: "With Destin", text: withDestiny.text },
  ]);

  const card = await dialog.submit();
  expect(player.card(card).total).toBe("24");
  expect(table.read(ward, "destinyLeft")).toBe(3);
  await player.take(card, "undo");
  expect(table.read(ward, "destinyLeft")).toBe(4);
});

test("the mild variant doubles from Manifestation up, and never drops", async () => {
  const { ward, player } = scene({ destiny: "mild" });
  expect((await player.openRoll(ward, "swords")).text).toContain("With Destin");
  expect(player.card(await player.queueDice(8, 4, 9).roll(ward, "swords", CALLED)).total).toBe("29");
  expect(player.card(await player.queueDice(8, 4, 1).roll(ward, "swords", CALLED)).total).toBe("13");
});

test("with no point left it is refused, until the Argyle grants one", async () => {
  const { table, ward, gm, player } = scene({ destiny: "mild" });
  table.actor(ward).update({ "destiny.spent": 4 });
  const dialog = await player.openRoll(ward, "swords", CALLED);
  expect(dialog.refusal).toBe("No point of Destin is left.");
  expect(await refusalOf(dialog.submit())).toBe("No point of Destin is left.");
  await dialog.close();
  expect(table.cards).toEqual([]);

  await gm.adjust(ward, "destiny.granted", 1);
  expect(table.read(ward, "destinyLeft")).toBe(1);
  expect(table.read(ward, "lifetimeDestiny.value")).toBe(5);
});

test("a d20 test has no Dé du Destin", async () => {
  const { ward, player } = scene({ destiny: "declared" });
  expect((await player.openRoll(ward, "corps")).control("destiny")).toBeUndefined();
});

test("a card keeps the mode that it was rolled with", async () => {
  const { table, ward, player } = scene();
  await player.queueDice(8, 4, 1).roll(ward, "swords");
  table.setHouse({ destiny: "always" });
  await player.queueDice(8, 4, 1).roll(ward, "swords");
  table.setHouse({ destiny: "declared" });
  await player.queueDice(4, 5, 10).roll(ward, "swords", CALLED);
  table.setHouse({ destiny: "mild" });
  await player.queueDice(8, 4, 9).roll(ward, "swords", CALLED);
  await player.queueDice(8, 4, 1).roll(ward, "swords", CALLED);
  expect(player.cards.map((card) => player.card(card).total)).toEqual(["13", "9", "24", "29", "13"]);
});
