import { expect, test } from "vitest";
import { effectOf } from "../support/documents.ts";
import { refusalOf } from "../support/table.ts";
import { effectsOn, gather, modifier, press } from "./scene.ts";

function scene() {
  const gathered = gather("anselme", "ysaure");
  const { table, hero } = gathered;
  return {
    ...gathered,
    affect: (spec: object, uuid = hero) => table.actor(uuid).addEffect({ name: "Omen", ...spec }),
    carry: (type: string, system: object, spec: object) =>
      table.actor(hero).addItem({ type, name: "Charm", system, effects: [effectOf(spec)] }),
  };
}

const firstTick = (dialog) => ({ effects: [dialog.control("effects").options[0].value] });

test.each([
  ["", ["aura", "volonte", "sword", "appelDuSeraphin"]],
  ["clair", ["aura", "sword"]],
  ["obscur", ["volonte", "appelDuSeraphin"]],
  ["attack", ["sword"]],
  ["magic", ["appelDuSeraphin"]],
  ["chance", ["chance"]],
])("an effect on the tests “%s” is named in those sums and no other", async (family, touched) => {
  const { one, hero, affect } = scene();
  affect({ modifiers: [modifier("tests", 2, family)] });
  const found: string[] = [];
  for (const ref of ["aura", "volonte", "sword", "appelDuSeraphin", "chance"]) {
    if (one.text(await one.roll(hero, ref)).includes("Omen 2")) found.push(ref);
  }
  expect(found).toEqual(touched);
});

test("an effect on a skill that the sheet lacks counts in the odds and the total, and one roll uses it up", async () => {
  const { table, one, hero, affect } = scene();
  affect({ modifiers: [modifier("skill", 5, "furtivite")], ends: "roll" });
  await one.roll(hero, "aura");
  const dialog = await one.queueDice(3).openRoll(hero, "furtivite");
  expect(dialog.view.preview.odds.text).toBe("66.7%");
  const card = await dialog.submit();
  expect([one.card(card).total, effectsOn(table, hero)]).toEqual(["10", []]);
  await one.take(card, "undo");
  expect(effectsOn(table, hero)).toEqual(["Omen"]);
});

test("a defence takes its effects, and so does the attacker's forecast", async () => {
  const { one, two, hero, ally, affect } = scene();
  affect({ modifiers: [modifier("tests", 20, "defence")] }, ally);
  const dialog = await one.target(ally).openRoll(hero, "sword");
  expect(dialog.view.preview.odds.text).toBe("0%");
  expect(two.text(await two.click(await dialog.submit(), "Defend"))).toContain("Omen 20");
});

test("what is ticked with an attack counts for its damage, and what the attack uses up does not", async () => {
  const { one, two, hero, ally, affect, carry } = scene();
  carry("chiaroscuroGear", {}, { occasion: "ticked", modifiers: [modifier("damage", 4)] });
  affect({ modifiers: [modifier("tests", 1), modifier("damage", 9)], ends: "roll" });
  const dialog = await one.target(ally).queueDice(6, 6, 1, 1).openRoll(hero, "sword");
  expect(dialog.enter(firstTick(dialog)).text).toContain("6 to 16");
  const attack = await dialog.submit();
  await two.take(attack, "pass");
  expect(one.card(await one.click(attack, "Roll damage")).total).toBe("9");
});

test("initiative takes its effects once, and asks only when one can be ticked", async () => {
  const { table, one, hero, affect, carry } = scene();
  affect({ modifiers: [modifier("initiative", 2)] });
  carry("chiaroscuroGear", {}, { occasion: "ticked", modifiers: [modifier("initiative", 3)] });
  table.startCombat([hero]);
  expect(table.read(hero, "initiative.value")).toBe(6);
  const dialog = await one.queueDice(1).open(() => one.rollInitiative(hero));
  await dialog.enter(firstTick(dialog)).submit();
  expect(table.rows).toMatchObject([{ rank: 10 }]);
});

test("the GM's call for Chance lets a player tick an effect", async () => {
  const { gm, one, hero } = scene();
  const dialog = await one.queueDice(3).openOffer(await gm.clock("chance"), `chance:${hero}`);
  expect(one.card(await dialog.enter(firstTick(dialog)).submit()).total).toBe("4");
});

test("lore lends its effects only once it is learnt", () => {
  const { table, hero, carry } = scene();
  const mystere = carry("chiaroscuroMystere", {}, { modifiers: [modifier("protection", 2)] });
  expect(table.read(hero, "protection.value")).toBe(3);
  mystere.update({ learnt: true });
  expect(table.read(hero, "protection.value")).toBe(5);
});

test("Vitalité follows a maximum that an effect lowers, and an edit of its base", () => {
  const { table, hero, affect } = scene();
  affect({ modifiers: [modifier("maximum", -3, "health.value")] });
  expect(table.read(hero, "health")).toEqual({ value: 22, max: 22 });
  table.actor(hero).update({ vitality: 30 });
  expect(table.read(hero, "health")).toEqual({ value: 27, max: 27 });
});

test("someone made helpless cannot act", async () => {
  const { one, hero, affect } = scene();
  affect({ modifiers: [modifier("condition", 0, "helpless")] });
  expect(await refusalOf(one.roll(hero, "sword"))).toContain("Helpless");
});

test("each round a poison goes through armour, and a balm heals but is no rest", async () => {
  const { table, gm, one, two, hero, ally, affect } = scene();
  await press(one, hero, "brew", "potion");
  affect({ modifiers: [modifier("healing", 2)] });
  affect({ modifiers: [modifier("harm", 2)] }, ally);
  table.startCombat([hero, ally]);
  await gm.nextRound();
  const [balm, poison] = table.cards.slice(-2);
  await table.playAutomatic(balm, gm, one);
  await two.click(poison, "Apply");
  expect([table.read(hero, "health.value"), table.read(hero, "restOwed")]).toEqual([21, 6]);
  expect(table.read(ally, "health.value")).toBe(23);
  expect(table.actor(hero).system.healing(9)).toMatchObject([{ by: 4 }]);
});

test("a potion gives its effects even to the unhurt, renews them, and has no Use button", async () => {
  const { table, one, hero } = scene();
  const elixir = table.actor(hero).item("elixir");
  elixir.update({ quantity: 2 });
  const cards = [await press(one, hero, "drink", "elixir"), await press(one, hero, "drink", "elixir")];
  expect(one.text(cards[1])).toContain("Potion drunk. Vigueur +2 · 3 rounds");
  expect([table.read(hero, "characteristics.vigueur"), elixir.system.isUsable]).toEqual([5, false]);
  for (const card of cards.toReversed()) await one.take(card, "undo");
  expect([effectsOn(table, hero), elixir.system.quantity]).toEqual([[], 2]);
});

test("a potion that is handed over keeps its effects, and one that heals nothing still costs its brewer", async () => {
  const { table, one, two, hero, ally } = scene();
  await press(one, hero, "give", "elixir", { targets: [ally] });
  await press(two, ally, "drink", "elixir");
  await press(one, hero, "brew", "elixir");
  expect([table.read(ally, "characteristics.vigueur"), table.read(hero, "health.value")]).toEqual([4, 19]);
});

test("a friend can be made to drink a potion that helps, but not one that harms", async () => {
  const { table, one, hero, ally, carry } = scene();
  const poison = carry("chiaroscuroPotion", {}, { occasion: "given", modifiers: [modifier("harm", 1)] });
  const administer = (item: string) => press(one, hero, "give", item, { targets: [ally], administer: true });
  expect(await refusalOf(administer(poison.id))).toContain("may do harm");
  await administer("elixir");
  expect(effectsOn(table, ally)).toEqual(["Elixir of vigour"]);
});
