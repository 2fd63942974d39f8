import { expect, test } from "../support/table.ts";
import {
  button,
  cardOf,
  dialogOf,
  offer,
  openTab,
  posted,
  quickRoll,
  reads,
  rulesOf,
  sample,
  setRules,
  submit,
} from "./scene.ts";

test("N7 N8 each Destin mode, from the sheet to a card that outlives a reload", async ({ createWorld }) => {
  const table = await createWorld(rulesOf({}));
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ward = await sample(gm, "maelwen", "player1");
  const sheet = await openTab(player, ward, "Skills");
  const swords = button(sheet, "Swords");
  const destiny = dialogOf(player).getByRole("checkbox", { name: /Dé du Destin/ });
  const callDestiny = (...faces: number[]) =>
    posted(player, faces, async () => {
      await swords.click();
      await destiny.check();
      await expect(dialogOf(player).locator(".q-ladder")).toContainText("With Destin");
      await submit(player);
    });

  const plain = await quickRoll(player, swords, 8, 4, 1);
  await expect(plain.locator(".q-total")).toHaveText("13");
  await expect(plain.locator(".q-die-special")).toHaveCount(0);

  await setRules(gm, player, { destiny: "always" });
  const dropped = await quickRoll(player, swords, 8, 4, 1);
  await expect(dropped.locator(".q-total")).toHaveText("9");
  await expect(dropped.locator(".q-die-special")).toHaveText(/1\s+Destin/);
  await expect(dropped.locator(".q-die-dropped")).toHaveText("4");
  await expect(dropped).toContainText("Failure · margin −7");
  await reads(player, ward, "destiny.spent").toBe(0);

  await setRules(gm, player, { destiny: "declared" });
  await expect(sheet.locator(".n-destiny")).toContainText("4 / 4");
  const doubled = await callDestiny(4, 5, 10);
  await expect(doubled.locator(".q-total")).toHaveText("24");
  await expect(sheet.locator(".n-destiny")).toContainText("3 / 4");
  await offer(doubled, "Undo").click();
  await expect(sheet.locator(".n-destiny")).toContainText("4 / 4");

  await setRules(gm, player, { destiny: "mild" });
  await expect((await callDestiny(8, 4, 9)).locator(".q-total")).toHaveText("29");
  await expect((await callDestiny(8, 4, 1)).locator(".q-total")).toHaveText("13");

  await gm.update(ward, { "system.destiny.spent": 4 });
  await swords.click();
  await destiny.check();
  await expect(dialogOf(player)).toContainText("No point of Destin is left.");
  await dialogOf(player).locator("[type=submit]").click();
  await button(dialogOf(player), "Cancel").click();
  await button(await gm.openSheet(ward), "Destin granted +1").click();
  await expect(sheet.locator(".n-destiny")).toContainText("1 / 5");

  await player.reload();
  await expect(player.messages.locator(".q-total")).toHaveText(["13", "9", "24", "29", "13"]);
  const rolls = await player.page.evaluate(() =>
    game.messages.contents.map(({ rolls: [roll] }: { rolls: [{ total: number }] }) => [
      roll.constructor.name,
      roll.total,
    ]),
  );
  expect(rolls).toEqual([13, 9, 24, 29, 13].map((total) => ["NadirRoll", total]));
});

test("N5 N6 odds, strict tests, a capped margin and the Argyle's secrets", async ({ createWorld }) => {
  const table = await createWorld(rulesOf({ strictUnskilled: true }));
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ward = await sample(gm, "maelwen", "player1");
  const sheet = await player.openSheet(ward);
  await expect(sheet.locator(".n-tree .q-roll")).toHaveCount(21);
  await expect(button(sheet, "Décision")).toHaveCount(0);

  const card = await posted(player, [14], async () => {
    await button(sheet, "CORPS").click();
    await expect(dialogOf(player).locator(".q-odds")).toContainText("40%");
    await dialogOf(player).getByRole("textbox", { name: "Circumstance" }).fill("+2");
    await expect(dialogOf(player).locator(".q-odds")).toContainText("30%");
    await expect(dialogOf(player)).toContainText("Circumstance +2 (hurts)");
    await submit(player);
  });
  await expect(card).toContainText("To beat 14");
  await expect(card).toContainText("Failure");

  await offer(cardOf(gm, "CORPS"), "Correct").click();
  await dialogOf(gm).getByRole("textbox", { name: "Circumstance" }).fill("-4");
  await dialogOf(gm).getByRole("textbox", { name: "Margin capped at" }).fill("2");
  await submit(gm);
  await expect(card).toContainText("Success · margin +2");

  const perception = button(await gm.openSheet(ward), "Perception");
  const unseen = await posted(gm, [3], async () => {
    await perception.click();
    await dialogOf(gm).getByRole("combobox").selectOption("unseen");
    await submit(gm);
  });
  await expect(unseen).toContainText("Failure");
  await posted(gm, [9], async () => {
    await perception.click();
    await dialogOf(gm).getByRole("textbox", { name: "Circumstance" }).fill("-3");
    await dialogOf(gm).getByRole("checkbox", { name: "Keep the modifier secret" }).check();
    await submit(gm);
  });
  const veiled = cardOf(player, "Perception");
  await expect(veiled.locator(".q-total")).toHaveText("9");
  await expect(veiled).not.toContainText(/Success|margin|Circumstance|To beat/);
  await expect(player.messages.filter({ visible: true })).toHaveCount(2);
  await gm.closeWindows();
  await offer(gm.lastMessage, "Reveal the outcome").click();
  await expect(veiled).toContainText("Success · margin +2");
});

test("N11 wounds hinder until compensated, and one too many is fatal", async ({ createWorld }) => {
  const table = await createWorld(rulesOf({}));
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ward = await sample(gm, "maelwen", "player1");
  await gm.update(ward, { "system.wounds.open": 2 });
  const sheet = await player.openSheet(ward);
  await expect(sheet.locator(".n-levels")).toContainText("−2 on rolls");
  const compensate = button(sheet, "Compensate a level");

  await expect(await quickRoll(player, compensate, 14)).toContainText("One wound level is compensated.");
  await expect(await quickRoll(player, compensate, 12)).toContainText("stays open");
  await reads(player, ward, "wounds").toEqual({ open: 0, tested: 1, compensated: 1 });
  await expect(compensate).toHaveAttribute("aria-disabled", "true");

  await gm.page.evaluate(() => void game.system.api.openPanel());
  await button(gm.window, /End compensations/).click();
  await expect(cardOf(player, "End compensations")).toContainText("1 level opens again");
  await reads(player, ward, "wounds").toEqual({ open: 2, tested: 0, compensated: 0 });
  await button(sheet, "Heal a level").click();
  await reads(player, ward, "health").toEqual({ value: 5, max: 6 });

  const isDead = () => expect.poll(() => gm.page.evaluate((uuid) => fromUuidSync(uuid).statuses.has("dead"), ward));
  await gm.update(ward, { "system.wounds.open": 6 });
  await expect(sheet.locator(".n-levels")).toContainText("−6 on rolls");
  await isDead().toBe(false);
  await button(sheet, "Open wounds +1").click();
  await expect(sheet.locator(".n-levels")).toContainText("Succumbs");
  await isDead().toBe(true);
});
