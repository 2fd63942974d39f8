import { expect, test } from "../support/table.ts";
import { button, dialogOf, quickRoll, reads, rulesOf, sample } from "./scene.ts";

test("the sheet draws the tree, Destin and wounds, and its buttons act on them", async ({ createWorld }) => {
  const table = await createWorld(rulesOf({ destiny: "declared" }));
  const gm = await table.join("gm");
  const ward = await sample(gm, "maelwen", "player1");
  const sheet = await gm.openSheet(ward);

  await expect(sheet.locator(".n-tree .q-roll")).toHaveCount(21);
  await expect(sheet.locator(".q-score", { hasText: "Décision" })).toBeVisible();
  await expect(button(sheet, "Décision")).toHaveCount(0);
  await button(sheet, "CORPS").click();
  await expect(dialogOf(gm).locator(".q-odds")).toContainText("45%");
  await dialogOf(gm).getByRole("textbox", { name: "Circumstance" }).fill("+2");
  await expect(dialogOf(gm).locator(".q-odds")).toContainText("35%");
  await button(dialogOf(gm), "Cancel").click();

  await gm.update(ward, { "system.destiny.spent": 4 });
  await button(sheet, "Destin granted +1").click();
  await expect(sheet.locator(".n-destiny")).toContainText("1 / 5");

  await gm.update(ward, { "system.wounds.open": 2 });
  await expect(sheet.locator(".n-levels")).toContainText("−2 to rolls");
  const compensate = button(sheet, "Compensate a level");
  await expect(await quickRoll(gm, compensate, 14)).toContainText("One wound level is compensated.");
  await expect(await quickRoll(gm, compensate, 12)).toContainText("is not compensated");
  await expect(compensate).toHaveAttribute("aria-disabled", "true");
  await button(sheet, "End compensations").click();
  await reads(gm, ward, "wounds").toEqual({ open: 2, tested: 0, compensated: 0 });
  await button(sheet, "Heal a level").click();
  await reads(gm, ward, "health").toEqual({ value: 5, max: 6 });

  await gm.update(ward, { "system.wounds.open": 6 });
  await expect(sheet.locator(".n-levels")).toContainText("−6 to rolls");
  await button(sheet, "Open wounds +1").click();
  await expect(sheet.locator(".n-levels .n-fatal")).toHaveCount(1);
  await expect.poll(() => gm.page.evaluate((uuid) => fromUuidSync(uuid).statuses.has("dead"), ward)).toBe(true);

  await gm.update(ward, { "system.wounds.open": 0, "system.wounds.compensated": 1 });
  await gm.closeWindows();
  await gm.page.evaluate(() => void game.system.api.openPanel());
  await button(gm.window, /End compensations/).click();
  await expect(gm.lastMessage).toContainText("1 wound hinders again");
});

test("an NPC fights from one page, which needs no scrolling", async ({ createWorld }) => {
  const table = await createWorld({ ...rulesOf({}), language: "fr" });
  const gm = await table.join("gm");
  const wolf = await sample(gm, "wolf");
  await gm.update(wolf, { "system.wounds.open": 1 });
  const sheet = await gm.openSheet(wolf);
  const overflow = () =>
    sheet
      .locator(".q-pane")
      .evaluate((pane) => [pane.scrollWidth - pane.clientWidth, pane.scrollHeight - pane.clientHeight]);

  await expect(sheet.locator(".n-grove .q-roll")).toHaveCount(21);
  for (const name of ["Crocs", "Esquive", "Endurance", "Compenser un niveau"]) {
    await expect(button(sheet, name)).toBeInViewport();
  }
  expect(await overflow()).toEqual([0, 0]);

  await sheet.locator(".q-mode").click();
  const vigueur = sheet.getByRole("textbox", { name: "Vigueur" });
  await vigueur.fill("7");
  await vigueur.press("Enter");
  await reads(gm, wolf, "health").toEqual({ value: 4, max: 5 });
});

test("a Roll keeps its class and its total through a reload, in every Destin mode", async ({ createWorld }) => {
  const table = await createWorld(rulesOf({}));
  const gm = await table.join("gm");
  const ward = await sample(gm, "maelwen");
  const rolls = [
    { mode: "off", faces: [8, 4, 1], total: 13 },
    { mode: "always", faces: [8, 4, 1], total: 9 },
    { mode: "declared", faces: [4, 5, 10], total: 24, declare: { destiny: true } },
    { mode: "mild", faces: [8, 4, 9], total: 29, declare: { destiny: true } },
    { mode: "mild", faces: [8, 4, 1], total: 13, declare: { destiny: true } },
  ];
  for (const { mode, faces, declare } of rolls) {
    await gm.queueDice(...faces);
    await gm.page.evaluate(
      async ({ ward, mode, declare }) => {
        await game.settings.set("quatuor", "nadirRules", { destiny: mode });
        await game.system.api.roll(ward, "swords", { skipDialog: true, declare });
      },
      { ward, mode, declare },
    );
  }

  await gm.reload();
  await expect(gm.messages.locator(".q-total")).toHaveText(rolls.map(({ total }) => String(total)));
  const reloaded = await gm.page.evaluate(() =>
    game.messages.contents.map(({ rolls: [roll] }) => [roll.constructor.name, roll.total]),
  );
  expect(reloaded).toEqual(rolls.map(({ total }) => ["NadirRoll", total]));
});
