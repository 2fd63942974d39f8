import { describe, expect, test } from "vitest";
import { parryingWeapons } from "../../../src/games/nadir/cards/thresholds.ts";
import { GAMES } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { attack, landBlow, stage, weaponOf } from "../cards/stage.ts";
import { armour, duel, shield, weapon } from "../prophecy/arms-scene.ts";
import { effectOf } from "../support/documents.ts";
import { refusalOf } from "../support/table.ts";

const FACTS = {
  chiaroscuro: { archer: "ysaure", protection: "protection.value", worn: { worn: true } },
  nadir: { archer: "tudwal", protection: "armour.value", worn: { equipped: true } },
  prophecy: { archer: "tiercelin", protection: "armour.value", worn: { equipped: true } },
  loss: { archer: "tarek", protection: "armour.value", worn: { worn: true } },
};

const adding = (kind: string, amount: number, occasion: string, ref = "") =>
  effectOf({ name: "Venom", occasion, modifiers: [{ kind, ref, amount }] });

describe.each(GAMES)("$id", (game) => {
  const { archer, protection, worn } = entryFor(game.id, FACTS, "test/unit/ammunition/none-left.test.ts");

  test("an armour of which none is left protects nobody", () => {
    const { table } = stage(game);
    const items = [{ type: `${game.id}Armour`, name: "Mail", system: { protection: 3, ...worn } }];
    const guard = table.createActor({ type: `${game.id}Npc`, name: "Guard", items });
    expect(table.read(guard, protection)).toBe(3);
    table.actor(guard).item("Mail").update({ quantity: 0 });
    expect(table.read(guard, protection)).toBe(0);
  });

  test("a weapon of which none is left strikes nobody", async () => {
    const scene = stage(game);
    const held = scene.table.actor(scene.hero).item(weaponOf(scene, scene.hero));
    held.update({ quantity: 0, ammunition: "" });
    expect(await refusalOf(attack(scene, scene.owner, scene.hero, scene.foe))).toMatch(/There is no .* left/);
  });

  test.each([
    ["Gear", "always"],
    ["Weapon", "always"],
    ["Weapon", "wielded"],
  ])("the last of a stack (%s, %s) deals what the others do", async (kind, occasion) => {
    async function blowWith(quantity: number, bonus: number): Promise<string> {
      const scene = stage(game);
      const { table, gm, foe } = scene;
      const shooter = scene.enter(archer, ["player1"]);
      const effects = [adding("damage", bonus, occasion)];
      const sheet = table.actor(shooter);
      const bow = sheet.item("bow");
      const system = kind === "Weapon" ? { ...bow.system.source.system, slug: "", ammunition: "Darts" } : {};
      const darts = sheet.addItem({ type: game.id + kind, name: "Darts", system: { ...system, quantity }, effects });
      bow.update({ ammunition: "Darts" });
      const shot = await gm.target(foe).roll(shooter, kind === "Weapon" ? darts.id : bow.id);
      const offers = gm.offers(await landBlow(scene, shot));
      expect(darts.system.quantity).toBe(quantity - 1);
      return JSON.stringify([gm.text(table.cards.at(-1)).replace(/\d+ left/, ""), offers.map(({ label }) => label)]);
    }
    expect(await blowWith(1, 2)).toBe(await blowWith(5, 2));
    expect(await blowWith(1, 2)).not.toBe(await blowWith(1, 0));
  });
});

test("in Nadir, a weapon that has been thrown neither parries nor slows", () => {
  const { table } = stage(GAMES.find(({ id }) => id === "nadir"));
  const system = { equipped: true, rank: 2, ammunition: "Spear" };
  const items = [{ type: "nadirWeapon", name: "Spear", system }];
  const guard = table.actor(table.createActor({ type: "nadirNpc", name: "Guard", items }));
  const rank = guard.system.rank.value;
  expect(parryingWeapons(guard.system)).toHaveLength(1);
  guard.item("Spear").update({ quantity: 0 });
  expect([parryingWeapons(guard.system), guard.system.rank.value]).toEqual([[], rank - 2]);
});

test("in Prophecy, the effects of an armour or a shield hold only while it counts", () => {
  const charmed = (item: { type: string }, amount: number) => ({
    ...item,
    effects: [adding("score", amount, "equipped", "attributes.physical")],
  });
  const items = [
    charmed(armour("Leather", { protection: 5 }), 1),
    armour("Mail", { protection: 11 }),
    charmed(shield("Targe", { protection: 4 }), 2),
    weapon("Axe", { hands: 2 }),
  ];
  const { table, ada } = duel(items, []);
  expect(table.read(ada, "attributes.physical")).toBe(5);
  table.actor(ada).item("Axe").update({ equipped: false });
  expect(table.read(ada, "attributes.physical")).toBe(7);
  table.actor(ada).item("Mail").update({ equipped: false });
  expect(table.read(ada, "attributes.physical")).toBe(8);
});
