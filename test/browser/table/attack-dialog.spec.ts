import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { GAMES, importCast, itemOf } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { dialogOf, seatParty } from "./party.ts";

function openRoll({ page }: Seat, actor: string, ref: string) {
  return page.evaluate(({ actor, ref }) => void game.system.api.roll(actor, ref), { actor, ref });
}

/** What scrolls in a window, and whether the window itself leaves the screen. */
function outOfSight(dialog: Locator): Promise<string[]> {
  return dialog.evaluate((root) => {
    const scrolls = (element: Element) =>
      getComputedStyle(element).overflowY !== "visible" && element.scrollHeight > element.clientHeight + 2;
    const found = [...root.querySelectorAll(".window-content, .window-content div")].filter(scrolls);
    const { top, bottom } = root.getBoundingClientRect();
    return [...found.map(({ className }) => className), ...(top < 0 || bottom > innerHeight ? ["the window"] : [])];
  });
}

for (const id of GAMES) {
  const title = `${id}: the attack dialog fits 1366 x 768 in French, with four heroes and eight minions`;
  test(title, sweepUnless(id, "prophecy"), async ({ createWorld }, testInfo) => {
    const gm = await (await createWorld({ game: id, language: "fr" })).join("gm");
    const { heroes, foes } = await importCast(gm, id);
    const minions: string[] = [];
    for (const hero of heroes) await gm.placeToken(hero);
    for (let count = 0; count < 8; count++) minions.push((await gm.placeToken(foes[0])).token);
    await gm.target(minions[2]);
    await openRoll(gm, heroes[0], await itemOf(gm, heroes[0], "Weapon"));

    const dialog = dialogOf(gm);
    const parties = dialog.locator(".q-dialog-parties");
    await expect(parties).toContainText("vise");
    await expect(parties.locator("img")).toHaveCount(2);
    const boxes = await dialog.locator("[name=targets]").all();
    expect(boxes.length).toBeGreaterThanOrEqual(11);
    for (const box of boxes) await expect(box).toBeInViewport({ ratio: 1 });
    await gm.page.screenshot({ path: testInfo.outputPath(`${id}.png`) });
    expect(await outOfSight(dialog)).toEqual([]);
    expect((await new AxeBuilder({ page: gm.page }).include(".q-dialog .q-root").analyze()).violations).toEqual([]);

    await dialog.getByRole("button", { name: "Plus d’options" }).click();
    await expect(dialog.locator("[name=mode]")).toBeAttached();
    await expect(dialog.locator("[type=submit]")).toBeInViewport({ ratio: 1 });
    for (const box of boxes) await box.check();
    await expect(parties).toContainText(`${boxes.length} cibles`);
    await expect(dialog.locator(".q-forecasts tbody tr").first()).toBeInViewport({ ratio: 0.9 });
    await gm.page.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
    await gm.page.screenshot({ path: testInfo.outputPath(`${id}-all.png`) });
    expect(await outOfSight(dialog), "only the unfolded options may scroll").not.toContain("q-preview");
    await expect(dialog.locator("[type=submit]")).toBeInViewport({ ratio: 1 });
  });
}

test("a menu is searched and the fold opened by keyboard, both survive a redraw, and Enter rolls", async ({
  createWorld,
}) => {
  const { gm, hero } = await seatParty(createWorld, "chiaroscuro");
  const { keyboard } = gm.page;
  await gm.page.evaluate(async (hero) => {
    const names = ["Géologie", "Éloquence", "Œnologie", "Astrologie", "Danse", "Chant", "Nage", "Cuisine"];
    const skills = names.map((name) => ({ name, type: "chiaroscuroSkill" }));
    await fromUuidSync(hero).createEmbeddedDocuments("Item", skills);
  }, hero);
  await openRoll(gm, hero, "aura");
  const dialog = dialogOf(gm);
  const search = dialog.getByRole("searchbox");
  const chosen = dialog.locator("[name=skill] option:checked");
  const mode = dialog.locator("[name=mode]");

  await expect(search).toBeVisible();
  await expect(mode).toHaveCount(0);
  await dialog.getByRole("button", { name: "More options" }).press("Enter");
  await expect(dialog.locator(".q-rare :focus")).toBeVisible();

  await search.pressSequentially("ELO");
  await expect(chosen).toContainText("Éloquence");
  await search.fill("zzz");
  await expect(dialog.getByRole("alert")).toHaveText("Nothing in this menu matches.");
  await keyboard.press("Enter");
  await search.fill("olog");
  await expect(dialog.locator("[name=skill] option")).toHaveCount(3);
  const second = (await dialog.locator("[name=skill] option").nth(1).innerText()).replace(/ ·.*/, "");
  await keyboard.press("ArrowDown");
  await expect(chosen).toContainText(second);

  await gm.update(hero, { "system.characteristics.aura": 7 });
  await expect(dialog).toContainText("Aura 7");
  await expect(search).toHaveValue("olog");
  await expect(search).toBeFocused();
  await expect(mode).toBeVisible();
  await gm.page.screenshot({ path: test.info().outputPath("search.png") });
  await keyboard.press("Enter");
  await expect(gm.messages).toHaveCount(1);
  await expect(gm.lastMessage).toContainText(second);
});
