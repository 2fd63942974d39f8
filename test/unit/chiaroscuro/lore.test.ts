import { expect, test } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { assembleLearning } from "../../../src/games/chiaroscuro/cards/assemble/test.ts";
import { BUY } from "../../../src/games/chiaroscuro/cards/commands.ts";
import { LEARNING } from "../../../src/games/chiaroscuro/cards/types.ts";
import { declareLearning } from "../../../src/games/chiaroscuro/ui/learning-dialog.ts";
import { refusalOf } from "../support/table.ts";
import { gather } from "./scene.ts";

/** Ysaure knows two Arcanes of Furtivité, and has a Mystère of it on her sheet. */
function scene(system = {}) {
  const gathered = gather("ysaure", "orsola");
  const { table, hero } = gathered;
  table.actor(hero).update({ horoscope: 1 });
  const mystere = table.actor(hero).addItem(table.packItem("briseSilencieuse", system));
  const learn = (client, actor) => declareLearning(client, actor, mystere.system, false);
  return { ...gathered, mystere, learn };
}

test("the Arcanes ticked add up, and a Mystère not learnt does not come up", async () => {
  const { table, one, two, hero } = scene();
  const dialog = await one.queueDice(1, 2, 3, 4).openRoll(hero, "furtivite");
  expect(dialog.text).toContain("Cobblestone Prowler +2");
  expect(dialog.text).toContain("Midnight Shadow +1");
  expect(dialog.text).not.toContain("Silent Breeze");
  const arcanes = ["rodeurDesPaves", "ombreDeMinuit"].map((slug) => table.actor(hero).item(slug).id);
  expect(two.card(await dialog.enter({ arcanes }).submit()).total).toBe("19");
});

test("a Mystère is learnt at the second try, then recalled by its skill", async () => {
  const { table, one, hero, mystere, learn } = scene({ bought: true, teacher: "Old Marco" });
  table.setHouse({ learningTakesTime: false });
  const failed = await one.queueDice(1, 1, 1, 1).post(hero, learn, { difficulty: 22 });
  expect(one.card(failed).verdict?.text).toBe("Not yet: try again");
  expect(mystere.system.learnt).toBe(false);

  const passed = await one.queueDice(5, 5, 5, 5).post(hero, learn, { difficulty: 22 });
  expect(one.card(passed).verdict?.text).toBe("Learnt");
  expect(mystere.system.learnt).toBe(true);
  expect(one.text(await one.roll(hero, "furtivite"))).toContain("Mystère “Silent Breeze”.");
});

test("a Mystère is recalled by the first paragraph of its description that is not secret", async () => {
  const description = '<section class="secret"><p>A trap.</p></section><p>Stay silent.</p><p>More.</p>';
  const { one, hero } = scene({ learnt: true, description });
  const card = await one.roll(hero, "furtivite");
  expect(one.card(card).outcome).toEqual(["Mystère “Silent Breeze”. Stay silent."]);
});

test("lore that is not bought cannot be learnt", async () => {
  const { one, hero, learn } = scene();
  expect(await refusalOf(one.post(hero, learn))).toContain("has not been bought");
});

test("a learning roll needs a difficulty, in its dialog and on its card", async () => {
  const { one, hero, mystere, learn } = scene({ bought: true });
  const values = { skill: "", characteristic: "" as const, arcanes: [], difficulty: 0, modifier: 0 };
  const unopposed = ({ world }, actor) => draftOf(LEARNING, assembleLearning(world, actor, mystere.system, values));
  expect(await refusalOf(one.post(hero, learn, { difficulty: "" }))).toBe("Difficulty: enter a number.");
  expect(await refusalOf(one.post(hero, unopposed))).toBe("Difficulty: enter a number from 1 to 999.");
});

test.each([
  ["passed", 6],
  ["failed", 1],
])("a purchase is not undone before the learning roll that it allowed, %s", async (_outcome, face) => {
  const { table, one, hero, mystere, learn } = scene();
  await one.command(hero, BUY, { ware: mystere.id, price: 0, teacher: "Old Marco" });
  const { key } = table.read(hero, "receipts").at(-1);
  const card = await one.queueDice(face, face, face, face).post(hero, learn, { difficulty: 22 });
  expect(await refusalOf(one.undoLogLine(hero, key))).toContain("“Learning roll” came later");

  await one.take(card, "undo");
  await one.undoLogLine(hero, key);
  expect(mystere.system).toMatchObject({ bought: false, learnt: false, triesLeft: 1 });
});

test.each([
  [false, 0],
  [true, 1],
])("a Mystère improves only an armour that is worn (saved by release 1.0: %s)", (savedByFirstRelease, bare) => {
  const { table, hero } = gather("bravo", "orsola", { savedByFirstRelease });
  expect(table.read(hero, "protection.value")).toBe(7);
  table.actor(hero).item("mail").update({ worn: false });
  expect(table.read(hero, "protection.value")).toBe(bare);
});
