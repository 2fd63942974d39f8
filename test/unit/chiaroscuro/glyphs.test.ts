import { expect, test } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { SPELL } from "../../../src/games/chiaroscuro/cards/types.ts";
import { effectOf } from "../support/documents.ts";
import { gather, modifier, press } from "./scene.ts";

function scene() {
  const gathered = gather("orsola", "anselme");
  const { table, one, hero } = gathered;
  return {
    ...gathered,
    dagger: table.actor(hero).item("dagger"),
    write: (ref: string, subject: string, degree = "simple", face = 6) =>
      one.queueDice(face, face, face).roll(hero, ref, { declare: { subject, degree } }),
    damage: async (weapon: string) => Number(one.card(await press(one.queueDice(1), hero, "damage", weapon)).total),
  };
}

const namesOn = ({ system }): string[] => system.glyphs.map(({ name }) => name);

test("an item holds several Glyphes beside the words of a saved one, and each is undone alone", async () => {
  const { one, dagger, write } = scene();
  dagger.update({ glyph: "An old rune" });
  const first = await write("glypheDeLueur", dagger.id);
  await write("glypheDeTranchant", dagger.id);
  expect(dagger.system.facts().join()).toMatch(/An old rune.*Glimmer \(Simple\).*Keenness \(Simple\)/);
  await one.take(first, "undo");
  expect([dagger.system.glyph, ...namesOn(dagger)]).toEqual(["An old rune", "Glyphe of Keenness"]);
});

test("a failed Glyphe writes nothing", async () => {
  const { dagger, write } = scene();
  await write("glypheDeLueur", dagger.id, "simple", 1);
  expect(namesOn(dagger)).toEqual([]);
});

test("a Glyphe works on its own weapon only, and written again it takes its own place", async () => {
  const { table, one, hero, dagger, write, damage } = scene();
  const other = table.actor(hero).addItem(table.packItem("dagger"));
  await write("glypheDeTranchant", dagger.id);
  const second = await write("glypheDeTranchant", dagger.id, "avance");
  expect([await damage(dagger.id), await damage(other.id)]).toEqual([5, 3]);
  await one.take(second, "undo");
  expect(await damage(dagger.id)).toBe(4);
});

test("a Glyphe on an armour works while it is worn", async () => {
  const { table, hero, write } = scene();
  const effects = [effectOf({ occasion: "given", modifiers: [modifier("protection", 2)] })];
  const ward = table.actor(hero).addItem({ ...table.packItem("glypheDeLueur", { learnt: true }), effects });
  const leather = table.actor(hero).addItem(table.packItem("leather"));
  await write(ward.id, leather.id);
  expect(table.read(hero, "protection.value")).toBe(5);
  leather.update({ worn: false });
  expect(table.read(hero, "protection.value")).toBe(0);
});

test("a weapon's Glyphe helps a defence for as long as the weapon is carried", async () => {
  const { table, one, two, hero, ally, dagger, write } = scene();
  const effects = [effectOf({ occasion: "given", name: "Guard", modifiers: [modifier("tests", 2, "defence")] })];
  await write(
    table.actor(hero).addItem({ ...table.packItem("glypheDeLueur", { learnt: true }), effects }).id,
    dagger.id,
  );
  const attack = await two.target(hero).roll(ally, "sword");
  expect(one.text(await one.click(attack, "Defend"))).toContain("Guard 2");
});

test("erasing a Glyphe is a line of the log", async () => {
  const { one, hero, dagger, write, damage } = scene();
  await write("glypheDeTranchant", dagger.id);
  await press(one, hero, "eraseGlyph", dagger.id);
  expect(await damage(dagger.id)).toBe(3);
  await one.undoLogLine(hero);
  expect(await damage(dagger.id)).toBe(4);
});

test("a card of release 1.0 writes and wipes the item's words", async () => {
  const { one, hero, dagger } = scene();
  const data = { title: "Glimmer", characteristic: "intellect", difficulty: 1, item: dagger.id, glyph: "It glows." };
  const card = await one.post(hero, () => draftOf(SPELL, data as any));
  expect([dagger.system.glyph, namesOn(dagger)]).toEqual(["It glows.", []]);
  await one.take(card, "undo");
  expect(dagger.system.glyph).toBe("");
});
