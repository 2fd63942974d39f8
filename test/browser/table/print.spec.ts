import { GAME_IDS } from "../../support/games.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button, itemNames, seatParty } from "./party.ts";

/** A4 less the margins, in CSS pixels. */
const PRINTED_WIDTH = 703;

for (const id of GAME_IDS) {
  test(
    `${id}: a character prints whole on A4, black on white`,
    sweepUnless(id, "prophecy"),
    async ({ createWorld }, testInfo) => {
      const { gm, hero } = await seatParty(createWorld, id);
      await gm.update(hero, { "system.experience": [{ id: "earned", label: "First evening", amount: 7, refund: [] }] });
      // The browser's own dialog cannot be driven.
      await gm.page.evaluate(() => void (window.print = () => undefined));
      await button(await gm.openSheet(hero), "Print").click();
      await gm.page.setViewportSize({ width: PRINTED_WIDTH, height: 1000 });
      await gm.page.emulateMedia({ media: "print" });
      const paper = gm.page.locator(".q-print");
      await expect(gm.page.locator("body > :visible")).toHaveClass([/q-print/]);
      const text = await paper.innerText();
      for (const name of [await gm.read<string>(hero, "name"), ...(await itemNames(gm, hero))])
        expect(text).toContain(name);
      for (const part of ["Favourites", "First evening", "Effects", "Notes"]) expect(text).toContain(part);
      await expect(paper.locator(".q-favourites .q-item").first()).toBeVisible();
      const faults = await paper.evaluate((paper) =>
        [...paper.querySelectorAll("*")]
          .filter((element) => {
            const { color, backgroundColor, backgroundImage } = getComputedStyle(element);
            const isPlain =
              color === "rgb(0, 0, 0)" && /0\)$|255, 255, 255/.test(backgroundColor) && backgroundImage === "none";
            return element.checkVisibility() && (!isPlain || element.getBoundingClientRect().right > innerWidth + 1);
          })
          .map(({ outerHTML }) => outerHTML.slice(0, 100)),
      );
      expect(faults).toEqual([]);

      const pdf = await gm.page.pdf({ preferCSSPageSize: true, path: testInfo.outputPath(`${id}.pdf`) });
      const pages = [...pdf.toString("latin1").matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
      expect(new Set(pages.map(([, width, height]) => `${Math.round(+width)} × ${Math.round(+height)}`))).toEqual(
        new Set(["595 × 842"]),
      );
      expect(pages.length).toBeLessThanOrEqual(3);
      await expect(paper).toHaveCount(0);
    },
  );

  test(`${id}: an NPC prints each of its items once`, sweepUnless(id, "chiaroscuro"), async ({ createWorld }) => {
    const { gm, foes } = await seatParty(createWorld, id);
    await gm.page.evaluate(() => void (window.print = () => undefined));
    for (const foe of foes) {
      await gm.page.emulateMedia({ media: "screen" });
      await button(await gm.openSheet(foe), "Print").click();
      await gm.page.emulateMedia({ media: "print" });
      const paper = gm.page.locator(".q-print");
      await expect(paper).toContainText(await gm.read<string>(foe, "name"));
      const rows = paper.locator("[data-item-id]:visible");
      const ids = await rows.evaluateAll((rows) => rows.map(({ dataset }) => dataset.itemId));
      expect(ids).toEqual([...new Set(ids)]);
      const text = await paper.innerText();
      for (const name of await itemNames(gm, foe)) expect(text).toContain(name);
    }
  });
}
