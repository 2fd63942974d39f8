import { expect, test } from "vitest";
import { gather } from "./scene.ts";

test("the dialog shows the difficulty and the odds of each degree, and the card the effect cast", async () => {
  const { table, gm, one, hero } = gather("orsola", "anselme");
  table.actor(hero).update({ horoscope: -1, "health.value": 13 });
  const dialog = await one.queueDice(5, 5, 5, 5).openRoll(hero, "souffleDeGivre");
  expect(dialog.control("degree")?.options?.map(({ note }) => note)).toEqual(["13 · 84.1%", "16 · 55.6%", "22 · 5.4%"]);
  const card = await dialog.enter({ degree: "superieur" }).submit();
  expect(gm.text(card)).toContain("A bridge of ice");
});

test("a Glyphe is written on its item, and its undo wipes it", async () => {
  const { table, one, hero } = gather("orsola", "anselme");
  const lantern = table.actor(hero).item("lantern");
  const card = await one.queueDice(4, 4, 4).roll(hero, "glypheDeLueur", { declare: { subject: lantern.id } });
  expect(lantern.system.facts().join()).toContain("Glyphe of Glimmer (Simple)");
  await one.take(card, "undo");
  expect(lantern.system.facts()).toEqual([]);
});

test("a failed Glyphe writes nothing", async () => {
  const { table, one, hero } = gather("orsola", "anselme");
  const lantern = table.actor(hero).item("lantern");
  await one.queueDice(1, 1, 1).roll(hero, "glypheDeLueur", { declare: { subject: lantern.id } });
  expect(lantern.system.glyph).toBe("");
});

test("an invocation calls the Séraphin bound to its caster", async () => {
  const { table, one, two, ally } = gather("orsola", "anselme");
  expect((await two.openRoll(ally, "appelDuSeraphin")).text).toContain("No Séraphin is bound to you");
  table.actor(table.importActor("seraphin")).update({ summoner: ally });
  const card = await two.queueDice(3, 3, 3, 3).roll(ally, "appelDuSeraphin", { skipDialog: true });
  expect(one.text(card)).toContain("Watching Séraphin answers the call.");
});

test("an NPC's token calls the Séraphin bound to that NPC", async () => {
  const { table, gm } = gather("orsola", "anselme");
  const power = table.packItem("appelDuSeraphin", { learnt: true });
  const priest = table.createActor({ type: "chiaroscuroNpc", items: [power] });
  table.actor(table.importActor("seraphin")).update({ summoner: priest });
  const dialog = await gm.openRoll(table.placeToken(priest), "appelDuSeraphin");
  expect(dialog.text).toContain("Watching Séraphin");
});
