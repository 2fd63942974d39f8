import { expect, test } from "vitest";
import { REFUND_EXPERIENCE } from "../../../src/core/engine/actors/common-commands.ts";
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
    openPurchase: (lore?) => one.open(() => spendExperience(one.client, actor.system, lore)),
    refund(label: string) {
      const { id } = actor.system.experience.find((entry) => entry.label === label);
      return one.command(hero, REFUND_EXPERIENCE, { id });
    },
  };
}

test("a characteristic stops at 7", async () => {
  const { table, hero, openPurchase } = scene();
  table.actor(hero).update({ "characteristics.intellect": 7 });
  expect((await openPurchase()).refusal).toContain("stops at 7");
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
