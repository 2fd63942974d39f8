import { expect, test, vi } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { assemblePotionUse } from "../../../src/games/chiaroscuro/cards/assemble/potion.ts";
import { POTION_USE } from "../../../src/games/chiaroscuro/cards/types.ts";
import { declareBrew, declareDrink, declareGift } from "../../../src/games/chiaroscuro/ui/potion-dialog.ts";
import { refusalOf } from "../support/table.ts";
import { gather, press } from "./scene.ts";

/** Anselme, the ally, carries one potion. */
function scene() {
  const gathered = gather("ysaure", "anselme");
  const potionOf = (uuid: string) => gathered.table.actor(uuid).item("Vitalité potion").system;
  const using = (declare: typeof declareDrink | typeof declareGift) => (client, actor) =>
    declare(client, actor, potionOf(actor.uuid));
  return { ...gathered, potionOf, drink: using(declareDrink), brew: using(declareBrew), give: using(declareGift) };
}

test("full Vitalité follows its base, and none is left above the maximum", () => {
  const { table } = scene();
  const ogre = table.createActor({ type: "chiaroscuroNpc", name: "Ogre" });
  for (const [edit, left] of [
    [{ vitality: 40 }, 40],
    [{ "health.value": 30 }, 30],
    [{ vitality: 45 }, 30],
    [{ vitality: 22 }, 22],
    [{ vitality: 35, "health.value": 12 }, 12],
  ] as const) {
    table.actor(ogre).update(edit);
    expect(table.read(ogre, "health.value")).toBe(left);
  }
});

test("a potion's card says what its drinker really regained", async () => {
  const { table, one, two, ally, drink } = scene();
  table.actor(ally).update({ "health.value": table.read(ally, "health.max") - 2 });
  expect(one.text(await two.post(ally, drink))).toContain("Potion drunk: Vitalité +2.");
});

test("a potion heals its value and is used up", async () => {
  const { table, two, ally, drink } = scene();
  table.actor(ally).update({ "health.value": 13 });
  await two.post(ally, drink);
  expect(table.read(ally, "health.value")).toBe(19);
  expect(await refusalOf(two.post(ally, drink))).toBe("None of these potions is left.");
});

test("brewing costs Vitalité, but never the brewer's life", async () => {
  const { table, two, ally, brew, potionOf } = scene();
  table.actor(ally).update({ "health.value": 19 });
  await two.post(ally, brew);
  expect(table.read(ally, "health.value")).toBe(13);
  expect(potionOf(ally).quantity).toBe(2);

  table.setHouse({ brewPercent: 400, brewingNeedsRest: false });
  expect(await refusalOf(two.post(ally, brew))).toBe("Brewing this potion would kill you.");
});

test("a potion is handed over, and is not wasted on someone unhurt", async () => {
  const { one, two, hero, ally, give, drink, potionOf } = scene();
  await two.post(ally, give, { targets: [hero] });
  expect(potionOf(ally).quantity).toBe(0);
  expect(await refusalOf(one.post(hero, drink))).toBe("Vitalité is already at its maximum.");
  expect(potionOf(hero).quantity).toBe(1);
});

test("a gift needs one receiver, in its dialog and on its card", async () => {
  const { table, two, ally, give, potionOf } = scene();
  const giftToNobody = () => draftOf(POTION_USE, assemblePotionUse(table.world, potionOf(ally), "give", "new"));
  expect(await refusalOf(two.post(ally, give))).toBe("Pick one person, and only one.");
  expect(await refusalOf(two.post(ally, giftToNobody))).toBe("Pick one person, and only one.");
});

test("coma stops a character, nothing heals the dead, and a friend's potion wakes the unconscious", async () => {
  const { table, one, two, hero, ally, give } = scene();
  const statuses = () => [...table.actor(hero).statuses];
  table.actor(hero).update({ "health.value": -10 });
  expect(statuses()).toEqual(["dead"]);
  const dialog = await two.open(() => two.post(ally, give));
  expect(dialog.enter({ targets: [hero], administer: true }).refusal).toContain("nothing brings them back");

  table.actor(hero).update({ "health.value": -2 });
  expect(statuses()).toEqual(["coma"]);
  expect(await refusalOf(one.roll(hero, "furtivite"))).toBe("Ysaure Vellani cannot act: Coma.");
  expect(table.read(hero, "health.value")).toBe(-2);

  await dialog.submit();
  expect(table.read(hero, "health.value")).toBe(4);
  expect(statuses()).toEqual(["wounded"]);
});

test("lowering and raising the base or the adjustment of Vitalité heals nothing", () => {
  const { table, hero } = scene();
  table.actor(hero).update({ "health.value": 15 });
  for (const [path, low, usual] of [
    ["vitality", 10, 25],
    ["adjustments.maximum", -15, 0],
  ] as const) {
    table.actor(hero).update({ [path]: low });
    expect(table.read(hero, "health")).toEqual({ value: 10, max: 10 });
    table.actor(hero).update({ [path]: usual });
    expect(table.read(hero, "health")).toEqual({ value: 15, max: 25 });
  }
});

test("Vitalité comes down with its maximum when a Mystère is lost", () => {
  const { table, hero } = gather("bastien", "anselme");
  table.actor(hero).item("coeurDeChene").delete();
  expect(table.read(hero, "health")).toEqual({ value: 25, max: 25 });
});

test("a potion that is given keeps its slug, description and image", async () => {
  const { table, two, hero, ally, potionOf } = scene();
  const potion = table.actor(ally).item("potion");
  potion.update({ description: "<p>It tastes of iron.</p>" });
  Object.assign(potion, { img: "vial.webp" });
  const addItem = vi.spyOn(table.actor(hero), "addItem");
  await press(two, ally, "give", "potion", { targets: [hero] });
  expect(potionOf(hero)).toMatchObject({ slug: "potion", description: "<p>It tastes of iron.</p>", quantity: 1 });
  expect(addItem).toHaveBeenCalledWith(expect.objectContaining({ img: "vial.webp" }));
});

test("a wound is not undone before the potion that healed it", async () => {
  const { table, two, ally, drink } = scene();
  await two.adjust(ally, "health.value", -3);
  const { key } = table.read(ally, "receipts").at(-1);
  const card = await two.post(ally, drink);
  await two.adjust(ally, "health.value", -4);
  expect(await refusalOf(two.undoLogLine(ally, key))).toContain("“Vitalité potion” came later");

  await two.take(card, "undo");
  await two.undoLogLine(ally, key);
  expect(table.read(ally, "health.value")).toBe(21);
});
