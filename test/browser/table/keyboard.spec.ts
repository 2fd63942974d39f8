import type { Locator } from "@playwright/test";
import { GAME_IDS } from "../../support/games.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { button, dialogOf, seatParty } from "./party.ts";

/** Presses Tab until the target has the focus, which must show at every stop inside Quatuor. */
async function tabTo({ page }: Seat, target: Locator) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press("Tab");
    const { arrived, unmarked } = await target.evaluate((target) => {
      const focused = document.activeElement!;
      const isMarked = [focused, focused.parentElement!].some((each) => getComputedStyle(each).outlineStyle !== "none");
      return {
        arrived: focused === target,
        unmarked: focused.closest(".q-root") && !isMarked ? focused.outerHTML : "",
      };
    });
    expect(unmarked, "a stop with no visible focus").toBe("");
    if (arrived) return;
  }
  throw new Error(`Tab never reaches ${target}`);
}

for (const id of GAME_IDS) {
  test(`${id}: sheet, dialog, card and undo by keyboard alone`, sweepUnless(id, "nadir"), async ({ createWorld }) => {
    const { gm, hero } = await seatParty(createWorld, id);
    const { keyboard } = gm.page;
    const sheet = await gm.openSheet(hero);
    const score = sheet.locator(".q-pane .q-score [data-do=roll]").first();
    await tabTo(gm, score);
    await keyboard.press("Enter");
    await expect(dialogOf(gm).locator(":focus")).toBeVisible();
    await keyboard.press("Escape");
    await expect(score).toBeFocused();

    await keyboard.press("Enter");
    await expect(dialogOf(gm).locator(":focus")).toBeVisible();
    await keyboard.press("Enter");
    const card = gm.lastMessage.locator(".q-card");
    await expect(card).toBeFocused();
    await expect(card).toHaveCSS("outline-style", "solid");
    await tabTo(gm, button(card, "Undo"));
    await keyboard.press("Enter");
    await expect(card).toContainText("Card undone");
    await expect(card).toBeFocused();
    await keyboard.press("Escape");
    await expect(score).toBeFocused();
  });
}

test("the focus stays in the tracker as it redraws, and in the sheet when its button goes", async ({ createWorld }) => {
  const { gm, heroes } = await seatParty(createWorld, "chiaroscuro");
  const { keyboard } = gm.page;
  await gm.startCombat([(await gm.placeToken(heroes[0])).token, (await gm.placeToken(heroes[1])).token]);
  await gm.showTab("combat");
  const initiative = button(gm.tracker, "Roll initiative");
  await expect(initiative).toHaveCount(2);
  await tabTo(gm, initiative.first());
  await keyboard.press("Shift+Enter");
  await expect(initiative).toHaveCount(1);
  await expect(initiative).toBeFocused();

  const sheet = await gm.openSheet(await gm.createActor({ type: "chiaroscuroCharacter" }));
  await button(sheet, "Finish creation").press("Enter");
  await expect(sheet.locator(".q-pane:not(.q-pane-guide)")).toBeFocused();
});
