import { GAMES, importCast } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";

for (const id of GAMES) {
  test(`${id}: a quick NPC shoots from the tracker`, sweepUnless(id, "loss"), async ({ createWorld }) => {
    const table = await createWorld({ game: id, language: "fr" });
    const gm = await table.join("gm");
    const { page } = gm;
    const { heroes } = await importCast(gm, id);
    await gm.showTab("actors");
    await page.getByRole("button", { name: "PNJ express" }).click();
    const dialog = page.locator(".q-dialog");
    await expect(dialog.getByLabel("Nom")).toBeFocused();
    await page.keyboard.type("Gaspard");
    await dialog.locator("[name=level][value=veteran]").click();
    await dialog.getByLabel("Archer").click();
    await expect(dialog.locator(".q-stat-block")).toContainText("Flèches");
    await expect(dialog.locator(".q-forecasts tbody tr")).toHaveCount(heroes.length);
    await page.keyboard.press("Enter");
    await expect(page.locator(".q-sheet")).toContainText(/Gaspard.*PNJ express \(Archer, .*valeurs maison/s);
    await gm.closeWindows();

    const uuid = await page.evaluate(() => game.actors.getName("Gaspard").uuid);
    const npc = await gm.placeToken(uuid);
    await gm.target((await gm.placeToken(heroes[0]!)).token);
    await gm.startCombat([npc.token]);
    await page.evaluate(() => game.combat.rollAll());
    await gm.showTab("combat");
    if (id === "nadir") await page.evaluate(() => game.combat.nextTurn().then(() => null));
    await gm.tracker.locator(".q-attack", { hasText: /^\s*Arc/ }).click();
    const arrows = (actor: string) =>
      page.evaluate((actor) => fromUuidSync(actor).items.getName("Flèches").system.quantity, actor);
    await expect.poll(() => arrows(npc.actor)).toBe(19);
    expect(await arrows(uuid)).toBe(20);
  });
}
