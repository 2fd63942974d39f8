import { expect, test } from "vitest";
import { declareHazard } from "../../../src/core/ui/gm/hazard-dialog.ts";
import { hazard } from "../../../src/games/chiaroscuro/cards/fight/hazard.ts";
import { gather } from "./scene.ts";

const deal = (client) => declareHazard(client, hazard);

test("damage with no attack is applied by each target's owner, less armour, and undone", async () => {
  const { table, gm, one, two, hero, ally } = gather("ysaure", "bastien");
  const card = await gm
    .queueDice(3, 4, 5, 6)
    .post("", deal, { name: "Fall", dice: 4, amount: 2, targets: [hero, ally] });
  await one.take(card, "apply");
  await two.take(card, "apply");
  expect([table.read(hero, "health.value"), table.read(ally, "health.value")]).toEqual([25 - 17, 30 - 14]);

  await two.take(card, "undo");
  expect(table.read(ally, "health.value")).toBe(30);
});

test("fixed damage can ignore armour, bring a coma, and be corrected", async () => {
  const { table, gm, one, hero } = gather("ysaure", "bastien");
  const card = await gm.post("", deal, { dice: 0, amount: 25, ignoresArmour: true, targets: [hero] });
  await one.take(card, "apply");
  expect([...table.actor(hero).statuses]).toEqual(["coma"]);

  await gm.take(card, "correct", { amount: 5 });
  await one.take(card, "apply");
  expect(table.read(hero, "health.value")).toBe(20);
});
