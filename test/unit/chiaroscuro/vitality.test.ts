import { expect, test } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { assemblePotionUse } from "../../../src/games/chiaroscuro/cards/assemble-potion.ts";
import { POTION_USE } from "../../../src/games/chiaroscuro/cards/types.ts";
import { declareBrew, declareDrink, declareGift } from "../../../src/games/chiaroscuro/ui/potion-dialog.ts";
import { refusalOf } from "../support/table.ts";
import { gather } from "./scene.ts";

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

  table.setHouse({ brewPercent: 400 });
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
