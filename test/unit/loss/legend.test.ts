import { expect, test } from "vitest";
import { loss } from "../../../src/games/loss/index.ts";
import { textsReached } from "../../../src/games/loss/rules/legend.ts";
import { refusalOf } from "../support/table.ts";
import { roll, scene } from "./scene.ts";

test("an affinity is named in the sum of its Vertu's Talents, and counts as a modifier does", async () => {
  const { table, player, hero } = scene();
  const usual = await player.openRoll(hero, "athletics", { difficulty: 20, modifier: 2 });
  const { odds, formula } = usual.view.preview;
  await usual.close();

  table.actor(hero).update({ "affinities.courage": 2 });
  const dialog = await player.openRoll(hero, "athletics", { difficulty: 20 });
  expect(dialog.view.preview).toMatchObject({ odds, formula });
  expect(dialog.text).toContain("Courage affinity");
  await dialog.close();
  const card = await roll(player, hero, "athletics", {}, 4);
  expect(Number(player.card(card).total)).toBe(18);
  expect(player.text(card)).toContain("Courage affinity");
});

test("an affinity reaches attacks and unlearnt Talents, but no other Vertu, no Vertu's own test and no Chant", async () => {
  const { table, player, hero } = scene();
  table.actor(hero).update({ "affinities.courage": -1, "affinities.faith": 3 });
  const counted: string[] = [];
  for (const ref of ["cutlass", "flying", "ritual", "diplomacy", "courage", "strength", "life-awakening"]) {
    const dialog = await player.openRoll(hero, ref);
    if (dialog.text.includes("affinity")) counted.push(ref);
    await dialog.close();
  }
  expect(counted).toEqual(["cutlass", "flying", "ritual"]);
});

test("Légende is logged, undone and bounded, and its points raise no level by themselves", async () => {
  const { table, player, hero } = scene();
  await player.adjust(hero, "legend.points", 10, "The siege");
  expect(table.read(hero, "legend")).toEqual({ level: 0, points: 10 });
  expect(await refusalOf(player.adjust(hero, "legend.points", 1))).toContain("Légende points");
  expect(await refusalOf(player.adjust(hero, "legend.level", 11))).toContain("Légende level");

  table.actor(hero).update({ "adjustments.legend": 2 });
  await player.adjust(hero, "legend.points", 2);
  expect(table.read(hero, "legend.points")).toBe(12);
  await player.undoLogLine(hero);
  await player.undoLogLine(hero);
  expect(table.read(hero, "legend.points")).toBe(0);
});

test("an Archétype's texts show once their level is reached", () => {
  const { table, hero } = scene();
  const archetype = table.actor(hero).item("duellist");
  archetype.update({ "legend.level1": "First", "legend.level3": "Third" });
  const reachedAt = (level: number) => textsReached(archetype.system.legend, level).map(({ text }) => text);
  expect([0, 1, 2, 3].map(reachedAt)).toEqual([[], ["First"], ["First"], ["First", "Third"]]);
});

test("an Archétype's sheet has one box for Légende until it is used, then six, then one to spare", () => {
  const { table, hero } = scene();
  const archetype = table.actor(hero).item("duellist");
  const boxes = () => 10 - Object.values(archetype.system.inputs()).filter((input) => input === false).length;
  expect(boxes()).toBe(1);
  archetype.update({ "legend.level1": "First" });
  expect(boxes()).toBe(6);
  archetype.update({ "legend.level6": "Sixth" });
  expect(boxes()).toBe(7);
});

test("a chaman's Talents are on no new sheet and in no menu, and roll on their own Traits", async () => {
  const { table, player, hero } = scene();
  const skills = table.catalogue().filter(({ type }) => type === "lossSkill");
  const leftOut = skills.filter((skill) => !loss.isStarter(skill as never));
  expect(leftOut.map(({ slug }) => slug)).toEqual(["symbiosis", "totemBond"]);
  const menu = () =>
    table
      .actor(hero)
      .item("duellist")
      .system.inputs()
      .talents.map(({ value }) => value);
  expect(menu()).not.toContain("symbiosis");

  for (const [slug, trait] of Object.entries({ symbiosis: "Empathie", totemBond: "Pouvoir" })) {
    table.actor(hero).addItem(table.packItem(slug, { score: 3 }));
    expect(player.text(await roll(player, hero, slug, {}, 4))).toContain(trait);
    expect(menu()).toContain(slug);
  }
});
