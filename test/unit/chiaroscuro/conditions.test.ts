import { expect, test } from "vitest";
import { refusalOf } from "../support/table.ts";
import { gather, press } from "./scene.ts";

test.each([
  [0, "Coma"],
  [-10, "Dead"],
])("at %i Vitalité, nobody rolls damage, drinks or spends Aspect", async (vitality, cause) => {
  const { table, one, hero } = gather("bastien", "ysaure");
  const card = await one.roll(hero, "vigilance");
  table.actor(hero).update({ "health.value": vitality });
  const refusal = `Bastien Corvo cannot act: ${cause}.`;
  expect(await refusalOf(press(one, hero, "damage", "sword"))).toBe(refusal);
  expect(await refusalOf(press(one, hero, "drink", "potion"))).toBe(refusal);
  expect(await refusalOf(one.take(card, "aspect"))).toBe(refusal);
});

test("a coma or a death set by hand counts as much", async () => {
  const { table, one, two, hero, ally } = gather("ysaure", "anselme");
  table.actor(hero).update({ "health.value": 12 });
  table.actor(hero).setStatus("coma");
  expect(await refusalOf(one.roll(hero, "furtivite"))).toContain("cannot act: Coma");

  table.actor(hero).setStatus("dead");
  const potion = press(two, ally, "give", "potion", { targets: [hero], administer: true });
  expect(await refusalOf(potion)).toContain("nothing brings them back");
  expect(table.actor(hero).system.healing(5)).toEqual([]);
});

test("an exchange ends even when both sides have fallen since", async () => {
  const { table, one, two, hero, ally } = gather("bastien", "ysaure");
  const attack = await one.target(ally).queueDice(2, 2, 2, 2).roll(hero, "sword");
  await two.queueDice(1, 1, 1).take(attack, "answer:defend");
  expect(await refusalOf(one.take(attack, "damage"))).toContain("must first answer");

  for (const uuid of [hero, ally]) table.actor(uuid).update({ "health.value": 0 });
  await two.take(await one.queueDice(3, 3).take(attack, "damage"), "apply");
  expect(table.read(ally, "health.value")).toBe(-(6 + 5 - 4 - 3));
});

test("someone in a coma cannot defend, and still answers a call for Chance", async () => {
  const { table, gm, one, two, hero, ally } = gather("bastien", "ysaure");
  table.actor(ally).update({ "health.value": 0 });
  const attack = await one.target(ally).roll(hero, "sword");
  expect(await refusalOf(two.take(attack, "answer:defend"))).toContain("cannot act: Coma");
  await two.take(attack, "pass");
  expect(one.text(attack)).toContain("Roll damage");
  expect(two.card(await two.queueDice(6).take(await gm.clock("chance"), "chance")).total).toBe("6");
});
