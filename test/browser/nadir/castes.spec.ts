import { expect, test } from "../support/table.ts";

test("the Argyle writes a Caste's Talent, and a player takes it in a click", async ({ createWorld }) => {
  const table = await createWorld({ game: "nadir" });
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const source = { name: "Fishers", type: "nadirCaste" };
  const caste = await gm.page.evaluate(async (source) => (await Item.create(source)).uuid, source);
  const foreign = { name: "Oath", type: "nadirTalent", system: { caste: "ward" } };
  const hero = await gm.createActor({ type: "nadirNpc", owners: ["player1"], items: [source, foreign] });
  const sheet = await player.openSheet(hero);
  await expect(sheet.locator(".q-item", { hasText: "Oath" })).toContainText("From another Caste (Ward)");

  const casteSheet = await gm.openSheet(caste);
  await casteSheet.getByRole("button", { name: "Write a Talent of this Caste" }).click();
  await gm.page.locator('select[name="system.trait"]').selectOption("dexterite");
  await gm.window.getByLabel("Name").fill("Knots");
  await gm.window.getByLabel("Name").press("Tab");
  await expect(casteSheet.locator(".n-talents")).toContainText("Knots");
  await gm.update(caste, { name: "Sailors" });
  await expect(gm.window.locator('[name="system.caste"] :checked')).toHaveText("Sailors");

  await sheet.getByRole("button", { name: "Take Knots" }).click();
  await expect.poll(() => player.read(hero, "system.totals.dexterite")).toBe(8);
  await expect(sheet.locator(".n-talents")).toHaveCount(0);
  await sheet.locator('[data-pane="journal"]').click();
  await sheet.locator('[data-do="undo"]').click();
  await expect.poll(() => player.read(hero, "system.totals.dexterite")).toBe(9);
});
