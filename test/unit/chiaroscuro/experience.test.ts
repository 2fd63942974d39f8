import { expect, test } from "vitest";
import { REFUND_EXPERIENCE } from "../../../src/core/engine/actors/common-commands.ts";
import { purchase } from "../../../src/core/ui/advancement/purchase-dialog.ts";
import { loadShop } from "../../../src/core/ui/advancement/shop.ts";
import { declareAward } from "../../../src/core/ui/gm/grant-dialogs.ts";
import { BUY } from "../../../src/games/chiaroscuro/cards/commands.ts";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { refusalOf } from "../support/table.ts";
import { gather } from "./scene.ts";

/** Anselme has 10 points to spend. */
function scene() {
  const { table, one, hero } = gather("anselme", "ysaure");
  const actor = table.actor(hero);
  actor.update({ experience: [{ id: "earned", label: "", amount: 10, refund: [] }] });
  return {
    table,
    one,
    hero,
    async openPurchase(ware = "characteristics.intellect") {
      const seat = table.join("player1");
      const shop = await loadShop(chiaroscuro);
      return seat.open(() => purchase(seat.client, shop, actor.system, { ware, price: null }));
    },
    refund(label: string) {
      const { id } = actor.system.experience.find((entry) => entry.label === label);
      return one.command(hero, REFUND_EXPERIENCE, { id });
    },
  };
}

test("a characteristic stops at 7, and a skill at Parangon III", async () => {
  const { table, one, hero, openPurchase } = scene();
  table.actor(hero).update({ "characteristics.intellect": 7 });
  expect((await openPurchase()).enter({ price: 1 }).refusal).toContain("stops at 7");
  const skill = table.actor(hero).item("invocation");
  skill.update({ rank: 6 });
  expect(await refusalOf(one.command(hero, BUY, { ware: skill.id, price: 1 }))).toContain("stops at Parangon III");
});

test("a characteristic, a point of Aspect and a rank are bought, and one is refunded", async () => {
  const { table, hero, openPurchase, refund } = scene();
  for (const [ware, label, price, left] of [
    ["characteristics.aura", "Aura → 5", 4, 6],
    ["aspect.obscur", "Obscur Aspect → 4", 2, 4],
    [table.actor(hero).item("invocation").id, "Invocation → Parangon I", 3, 1],
  ] as const) {
    const dialog = await openPurchase(ware);
    expect(dialog.text).toContain(label);
    await dialog.enter({ price }).submit();
    expect(table.read(hero, "experienceLeft")).toBe(left);
  }
  expect(table.read(hero, "characteristics.aura")).toBe(5);
  expect(table.read(hero, "aspect.obscur")).toBe(4);
  expect(table.actor(hero).item("invocation").system.rank).toBe(4);

  await refund("Aura → 5");
  expect(table.read(hero, "characteristics.aura")).toBe(4);
  expect(table.read(hero, "experienceLeft")).toBe(5);
});

test("nothing is bought on credit", async () => {
  const { one, hero } = scene();
  expect(await refusalOf(one.command(hero, BUY, { ware: "aspect.clair", price: 11 }))).toContain(
    "not enough left (10)",
  );
});

test("lore needs a teacher, is not learnt by paying, and is refunded even once deleted", async () => {
  const { table, hero, openPurchase, refund } = scene();
  const mystere = table.actor(hero).addItem(table.packItem("briseSilencieuse"));
  const dialog = await openPurchase(mystere.id);
  expect(dialog.enter({ price: 6 }).refusal).toBe("Teacher: fill this in.");
  await dialog.enter({ detail: "Old Marco" }).submit();
  expect(mystere.system).toMatchObject({ bought: true, learnt: false, teacher: "Old Marco" });
  expect(table.read(hero, "experienceLeft")).toBe(4);

  mystere.delete();
  await refund("Silent Breeze");
  expect(table.read(hero, "experienceLeft")).toBe(10);
});

test("a price must be typed, and a typed 0 is a gift", async () => {
  const { table, one, hero, openPurchase } = scene();
  const dialog = await openPurchase();
  expect(await refusalOf(dialog.submit())).toBe("Price: enter a number.");
  expect(await refusalOf(one.command(hero, BUY, { ware: "aspect.clair" }))).toBe("Price: enter a number.");

  await dialog.enter({ price: 0 }).submit();
  expect(table.read(hero, "characteristics.intellect")).toBe(4);
  expect(table.read(hero, "experienceLeft")).toBe(10);
});

test("an open purchase follows the experience left", async () => {
  const { one, hero, openPurchase } = scene();
  const dialog = (await openPurchase()).enter({ price: 6 });
  await one.command(hero, BUY, { ware: "aspect.clair", price: 7 });
  expect((await dialog.refresh()).text).toContain("Experience left: 3");
  expect(dialog.refusal).toContain("not enough left (3)");
});

test("an award that was spent is neither undone nor lowered below what it bought", async () => {
  const { table, gm, one, hero } = gather("anselme", "ysaure");
  const award = await gm.post("", (client) => declareAward(client, [table.actor(hero).system]), { amount: 10 });
  await one.command(hero, BUY, { ware: "aspect.clair", price: 9 });
  expect(await refusalOf(gm.take(award, "undo"))).toContain("Clair Aspect → 3");
  expect(await refusalOf(gm.take(award, "correct", { amount: 8 }))).toContain("Undo it first");

  await gm.take(award, "correct", { amount: 9 });
  expect(table.read(hero, "experienceLeft")).toBe(0);
});

test("the released command keeps its input, and follows the GM's prices once there are some", async () => {
  const { table, one, hero } = scene();
  const mystere = table.actor(hero).addItem(table.packItem("briseSilencieuse"));
  await one.command(hero, BUY, { ware: mystere.id, price: 2, teacher: "Old Marco" });
  expect(mystere.system).toMatchObject({ bought: true, teacher: "Old Marco" });

  table.world.settings.chiaroscuroPriceRules = { rules: [{ kind: "aspect", typed: "5", terms: [5], table: [] }] };
  expect(await refusalOf(one.command(hero, BUY, { ware: "aspect.clair", price: 1 }))).toContain("costs 5");
  await one.command(hero, BUY, { ware: "aspect.clair" });
  expect(table.read(hero, "experienceLeft")).toBe(3);
});

test("purchases that release 1.0 stored are refunded, newest first", async () => {
  const { table, hero, refund } = scene();
  const lowering = [{ op: "add", path: "characteristics.aura", by: -1 }];
  table.actor(hero).update({
    "characteristics.aura": 6,
    experience: [
      { id: "earned", label: "", amount: 10, refund: [] },
      { id: "first", label: "Aura → 5", amount: -4, refund: lowering },
      { id: "second", label: "Aura → 6", amount: -5, refund: lowering },
    ],
  });
  expect(await refusalOf(refund("Aura → 5"))).toBe("Refund “Aura → 6” first: it was bought later.");
  await refund("Aura → 6");
  await refund("Aura → 5");
  expect([table.read(hero, "characteristics.aura"), table.read(hero, "experienceLeft")]).toEqual([4, 10]);
});
