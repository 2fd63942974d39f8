import { expect, test } from "vitest";
import { REFUND_EXPERIENCE } from "../../../src/core/engine/actors/common-commands.ts";
import { declareAward } from "../../../src/core/ui/gm/grant-dialogs.ts";
import { BUY } from "../../../src/games/chiaroscuro/cards/commands.ts";
import { spendExperience } from "../../../src/games/chiaroscuro/ui/purchase-dialog.ts";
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
    openPurchase(lore?) {
      const seat = table.join("player1");
      return seat.open(() => spendExperience(seat.client, actor.system, lore));
    },
    refund(label: string) {
      const { id } = actor.system.experience.find((entry) => entry.label === label);
      return one.command(hero, REFUND_EXPERIENCE, { id });
    },
  };
}

test("a characteristic stops at 7", async () => {
  const { table, hero, openPurchase } = scene();
  table.actor(hero).update({ "characteristics.intellect": 7 });
  expect((await openPurchase()).enter({ price: 1 }).refusal).toContain("stops at 7");
});

test("a characteristic, a point of Aspect and a rank are bought, and one is refunded", async () => {
  const { table, hero, openPurchase, refund } = scene();
  for (const [axis, label, price, left] of [
    ["characteristic", "Aura → 5", 4, 6],
    ["aspect", "Obscur Aspect → 4", 2, 4],
    ["skill", "Invocation → Parangon I", 3, 1],
  ] as const) {
    const dialog = (await openPurchase()).enter({ axis });
    const pick = dialog.control(`picks.${axis}`)?.options?.find((option) => option.label === label);
    await dialog.enter({ [`picks.${axis}`]: pick?.value, price }).submit();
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
  const dialog = await openPurchase(mystere.system);
  expect(dialog.enter({ price: 6 }).refusal).toContain("needs a teacher");
  await dialog.enter({ teacher: "Old Marco" }).submit();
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
