import { expect, test } from "../support/table.ts";
import {
  answer,
  dialogOf,
  open,
  PACK,
  pick,
  pip,
  press,
  rollInitiative,
  rowOf,
  statusesOf,
  submit,
  valueOf,
} from "./play.ts";

test("the bank, a specialisation, a replayed draw and Destin, from the sheet", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const hero = await gm.importActor(PACK, "ysaure");
  await gm.importActor(PACK, "captain");
  await gm.page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).items.getName("Climbing").update({ "system.specialisation": "Rigging" });
  }, hero);

  await (await open(gm, hero, "Bank raises", "Combat")).getByLabel("Source").fill("Old map");
  await dialogOf(gm).locator("[type=submit]").click();
  await valueOf(gm, hero, "bank.length").toBe(1);
  const dialog = await open(gm, hero, "Climbing");
  await expect(dialog.getByLabel("Rigging +1")).toBeChecked();
  await dialog.getByLabel("Old map +1").check();
  const climb = await submit(gm, 2);
  await expect(climb.on(gm).locator(".q-total")).toHaveText("23");
  await valueOf(gm, hero, "bank.length").toBe(0);
  await press(gm, climb, "Undo");
  await valueOf(gm, hero, "bank.length").toBe(1);

  await (await open(gm, hero, "Opposition")).getByLabel("Dravenne").check();
  const draw = await answer(gm, await submit(gm, 6), "Oppose", 5);
  await expect(draw.on(gm)).toContainText("Draw");
  const again = await answer(gm, draw, "Play it again", 4);
  await press(gm, again, "Give way");
  await expect(again.on(gm)).toContainText("gives way");

  await gm.update(hero, { "system.wounds": 40 });
  const sheet = await gm.openSheet(hero);
  await sheet.getByRole("button", { name: "Deny death" }).click();
  await statusesOf(gm, hero).toEqual(["fatal"]);
  await expect(sheet.getByRole("button", { name: "Stay conscious" })).toBeVisible();
});

test("a grab, standing up, and a new round", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const hero = await gm.placeToken(await gm.importActor(PACK, "ysaure"));
  const foe = await gm.placeToken(await gm.importActor(PACK, "captain"));
  await gm.startCombat([hero.token, foe.token]);
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("prone")), hero.actor);
  await rollInitiative(gm, "Ysaure", 10);
  await expect(rowOf(gm, "Ysaure").getByRole("button", { name: "Pass" })).toBeDisabled();
  await rollInitiative(gm, "Dravenne", 1);
  await rowOf(gm, "Ysaure").getByRole("button", { name: "Stand up (5)" }).click();
  await statusesOf(gm, hero.actor).toEqual([]);

  await gm.target(foe.token);
  await pip(await open(gm, hero.actor, "Bare hands", "Combat"), "raises", 2);
  const attack = await submit(gm, 10, 9);
  await press(gm, attack, "Take the hit");
  await pick(gm, attack, "grab");
  await press(gm, await answer(gm, await answer(gm, attack, "Grab: oppose", 9), "Oppose", 2), "grabbed");
  await statusesOf(gm, foe.actor).toEqual(["grabbed"]);
  await valueOf(gm, hero.actor, "bank").toMatchObject([{ against: foe.actor }]);

  await expect(await gm.showTab("combat")).toContainText("Phase 11");
  for (const name of ["Ysaure", "Dravenne"]) await rowOf(gm, name).getByRole("button", { name: "Pass" }).click();
  await expect(gm.tracker).toContainText("The round is over");
  await gm.tracker.locator("[data-action=nextRound]").click();
  await expect(gm.tracker.getByRole("button", { name: "Roll initiative" })).toHaveCount(2);
});

test("the table's house values reach sheets and cards, and a card keeps them", async ({ createWorld }) => {
  const rules = {
    destiny: 3,
    inspirationsPerVirtue: 2,
    levelPoints: 4,
    distressDice: 2,
    weaponCosts: [1, 1, 2, 7, 3, 4],
  };
  const gm = await (await createWorld({ game: "loss", settings: { "quatuor.lossRules": rules } })).join("gm");
  const fresh = await gm.createActor({ type: "lossCharacter", name: "Ada" });
  expect(await gm.read(fresh, "system")).toMatchObject({ destiny: 3, inspirations: { honour: 10 } });
  await valueOf(gm, fresh, "health.max").toBe(16);

  const hero = await gm.placeToken(await gm.importActor(PACK, "ysaure"));
  const dialog = await open(gm, hero.actor, "Intimidation");
  await dialog.getByLabel("Ada").check();
  await pip(dialog, "raises", 1);
  const threat = await submit(gm, 10, 5);
  await pick(gm, threat, "distress");
  const shock = await answer(gm, threat, "Roll 2d10 Détresse", 3, 4);

  await gm.startCombat([hero.token]);
  await rollInitiative(gm, "Ysaure", 10);
  await expect(await open(gm, hero.actor, "Cutlass", "Combat")).toContainText("Costs 7 initiative points");
  const attack = await submit(gm, 9);
  await gm.page.evaluate(async () => void (await game.settings.set("quatuor", "lossRules", {})));
  await press(gm, shock, "Lose 7 Détresse");
  await valueOf(gm, fresh, "distress").toBe(9);
  await expect(await gm.showTab("combat")).toContainText("Phase 10");
  await press(gm, attack, "Undo");
  await expect(await gm.showTab("combat")).toContainText("Phase 17");
});
