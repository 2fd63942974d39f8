import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button, dialogOf, openPanel, seatParty, submit } from "../table/party.ts";

/** A kind of price in each game, a score of that kind, and which way is better. */
const RAISED: Record<string, [string, string, number]> = {
  chiaroscuro: ["characteristic", "characteristics.agilite", 1],
  nadir: ["trait", "traits.intellect", -1],
  prophecy: ["attribute", "attributes.mental", 1],
  loss: ["trait", "traits.mind", 1],
};

for (const id of GAME_IDS) {
  const title = `${id}: the GM sets a price, a double click buys once, and the ledger refunds it`;
  test(title, sweepUnless(id, "nadir"), async ({ createWorld }) => {
    const [kind, path, by] = entryFor(id, RAISED, "RAISED of test/browser/advancement/advancement.spec.ts");
    const { table, gm, hero } = await seatParty(createWorld, id);
    await gm.update(hero, { "system.experience": [{ id: "earned", label: "", amount: 20, refund: [] }] });
    const player = await table.join("player1");
    const sheet = await player.openSheet(hero);
    await button(sheet, "Experience").click();
    await expect(sheet.locator(`[data-kind=${kind}]`)).toContainText("the GM has set no price");

    const panel = await openPanel(gm);
    await button(panel, "Experience prices").click();
    await dialogOf(gm).locator(`[name=${kind}]`).fill("2 per level");
    await expect(dialogOf(gm).locator(".q-warning")).toContainText("two ways");
    await dialogOf(gm).locator(`[name=${kind}]`).fill("6");
    await submit(gm);

    const before = await gm.read<number>(hero, `system.${path}`);
    const buy = sheet.locator(`[data-ware="${path}"]`);
    await expect(buy).toHaveText("6 XP");
    await expect(sheet.locator(".q-ware", { has: player.page.locator(`[data-ware="${path}"]`) })).toContainText(/% → /);
    await buy.dblclick();
    await expect(sheet.locator(".q-advance-bar .q-value")).toHaveText("14");

    await button(panel, "Experience ledger").click();
    const lines = gm.page.locator("#quatuor-ledger .q-item");
    await expect(lines).toHaveCount(1);
    await expect(lines).toContainText(`→ ${before + by}`);
    await button(lines, "Refund").click();
    await expect(lines).toHaveCount(0);
    await expect(sheet.locator(".q-advance-bar .q-value")).toHaveText("20");
    expect(await gm.read(hero, `system.${path}`)).toBe(before);
  });
}
