import { expect, test } from "vitest";
import { declareRest } from "../../../src/core/ui/gm/grant-dialogs.ts";
import { refusalOf, type TableSetup } from "../support/table.ts";
import { gather, press } from "./scene.ts";

/** Anselme carries a potion, and has bought a Mystère of a skill that he lacks. */
function scene(setup: TableSetup = {}) {
  const gathered = gather("anselme", "ysaure", setup);
  const { table, gm, one, hero } = gathered;
  const mystere = table.actor(hero).addItem(table.packItem("briseSilencieuse", { bought: true }));
  return {
    ...gathered,
    mystere,
    brew: () => press(one, hero, "brew", "potion"),
    learn: (face = 1) => press(one.queueDice(face), hero, "learn", mystere.id, { difficulty: 8 }),
    rest: (amount: number) => gm.post("", (client) => declareRest(client, [table.actor(hero).system]), { amount }),
  };
}

test("a brewer waits until rests have given back the potion's cost, whatever they drink", async () => {
  const { table, one, hero, brew, rest } = scene();
  expect(one.text(await brew())).toContain("Rest must give back 6");
  await press(one, hero, "drink", "potion");
  await rest(4);
  expect(await refusalOf(brew())).toContain("Rest must give back 2");

  await rest(4);
  await brew();
  expect(table.read(hero, "restOwed")).toBe(6);
});

test("a brew and the rest after it are undone newest first", async () => {
  const { table, gm, one, hero, brew, rest } = scene();
  const first = await brew();
  const night = await rest(6);
  const second = await brew();
  expect(await refusalOf(gm.take(night, "undo"))).toContain("“Vitalité potion” came later");

  await one.take(second, "undo");
  expect(await refusalOf(one.take(first, "undo"))).toContain("“Rest” came later");
  await gm.take(night, "undo");
  await one.take(first, "undo");
  expect(table.actor(hero).system).toMatchObject({ restOwed: 0, health: { value: 25 } });
});

test("a rest comes between two learning rolls, and is not undone before the second", async () => {
  const { gm, one, mystere, learn, rest } = scene();
  expect(one.text(await learn())).toContain("after the GM’s next Rest");
  expect(await refusalOf(learn(6))).toContain("after the GM’s next Rest");

  const night = await rest(1);
  await learn();
  expect(mystere.system.learnt).toBe(true);
  expect(await refusalOf(gm.take(night, "undo"))).toContain("“Learning roll” came later");
});

test("Aspect can still turn the learning roll that began the wait", async () => {
  const { one, mystere, learn } = scene();
  await one.take(await learn(4), "aspect");
  expect(mystere.system.learnt).toBe(true);
});

test("a blind learning roll begins the wait before it is revealed", async () => {
  const { one, learn } = scene();
  one.setMode("blind");
  await learn(6);
  expect(await refusalOf(learn())).toContain("next Rest");
});

test("the GM, and no player, waives each wait by itself", async () => {
  const { table, gm, one, hero, mystere, brew, learn } = scene();
  await learn();
  await brew();
  expect(await refusalOf(press(one, hero, "waiveWait", "potion"))).toBe("Only the GM can waive a wait.");

  await press(gm, hero, "waiveWait", "potion");
  expect([table.read(hero, "restOwed"), mystere.system.triesLeft]).toEqual([0, 0]);
  await press(gm, hero, "waiveWait", mystere.id);
  expect(mystere.system.triesLeft).toBe(1);
});

test("a world saved by release 1.0 has no waits", async () => {
  const { table, hero, mystere, brew, learn } = scene({ savedByFirstRelease: true });
  await learn();
  await learn(6);
  await brew();
  await brew();
  expect(mystere.system.learnt).toBe(true);
  expect(table.read(hero, "health.value")).toBe(13);
});
