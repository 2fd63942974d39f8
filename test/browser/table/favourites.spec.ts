import type { Locator } from "@playwright/test";
import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button } from "./party.ts";

interface Sample {
  slug: string;
  tabs: string[];
  /** Something that it rolls, and has starred, with the tab of its own row. */
  power: [slug: string, tab: string];
  /** A roll that is no item: its tab, its key, and its name among the favourites. */
  score?: [tab: string, key: string, name: RegExp];
}

const SAMPLES: Record<string, Sample> = {
  chiaroscuro: {
    slug: "orsola",
    tabs: ["Character", "Magic and gear", "Notes and history"],
    power: ["souffleDeGivre", "gear"],
  },
  loss: {
    slug: "nehmi",
    tabs: ["Character", "Combat and gear", "The Chant", "Origins, notes and history"],
    power: ["lightStep", "chant"],
    score: ["chant", "gravity-awakening", /Gravity.*Awakening/],
  },
  nadir: {
    slug: "enora",
    tabs: ["Character", "Combat and gear", "Skills and features", "Notes and history"],
    power: ["leechcraft", "skills"],
  },
  prophecy: {
    slug: "orsan",
    tabs: ["Character", "Combat and gear", "Magic", "Caste, notes and history"],
    power: ["emberLight", "magic"],
    score: ["journal", "renown", /Renommée/],
  },
};

async function showTab(tab: Locator): Promise<void> {
  await tab.click();
  await expect(tab).toHaveAttribute("aria-current", "page");
}

for (const id of GAME_IDS) {
  test(
    `${id}: what is starred is on the first tab, and follows its item`,
    sweepUnless(id, "loss"),
    async ({ createWorld }) => {
      const { slug, tabs, power, score } = entryFor(id, SAMPLES, "SAMPLES of test/browser/table/favourites.spec.ts");
      const gm = await (await createWorld({ game: id })).join("gm");
      const hero = await gm.importActor(`quatuor.${id}-actors`, slug);
      const itemId = await gm.page.evaluate(
        ({ hero, slug }) => fromUuidSync(hero).items.find((item: any) => item.system.slug === slug).id,
        { hero, slug: power[0] },
      );
      const sheet = await gm.openSheet(hero);
      const firstTab = sheet.locator("[data-pane]").first();
      const favourites = sheet.getByRole("group", { name: "Favourites" });
      const row = sheet.locator(`.q-item[data-item-id="${itemId}"]`);
      const dialog = gm.page.locator(".q-dialog");
      async function dialogOpenedBy(opener: Locator): Promise<string> {
        await opener.press("Enter");
        await expect(dialog.locator(":focus")).toBeVisible();
        const text = await dialog.innerText();
        await gm.page.keyboard.press("Escape");
        await expect(dialog).toHaveCount(0);
        return text;
      }
      await expect(sheet.locator("[data-pane]")).toHaveText(tabs);

      await test.step("a sample's favourite has the values and the dialog of its own row", async () => {
        const values = await row.locator(".q-value, small").allTextContents();
        const opened = await dialogOpenedBy(favourites.locator(`[data-item-id="${itemId}"] .q-roll`));
        await showTab(sheet.locator(`[data-pane=${power[1]}]`));
        await expect(favourites).toHaveCount(0);
        await expect(row.locator(".q-value, small")).toHaveText(values);
        expect(await dialogOpenedBy(row.locator(".q-roll"))).toBe(opened);
      });

      await test.step("with none, the first tab has no trace of them; the keyboard stars one", async () => {
        await showTab(firstTab);
        const stars = favourites.locator(".q-star");
        for (let left = await stars.count(); left > 0; left--) {
          await stars.first().press("Enter");
          await expect(stars).toHaveCount(left - 1);
        }
        await expect(favourites).toHaveCount(0);
        await expect(sheet.locator(".q-pane")).toBeFocused();
        await showTab(sheet.locator(`[data-pane=${power[1]}]`));
        await button(row, "Add to favourites").press("Enter");
        await expect(button(row, "Remove from favourites")).toBeFocused();
      });

      if (score) {
        await test.step("a roll that is no item is starred too", async () => {
          const [tab, key, name] = score;
          await showTab(sheet.locator(`[data-pane=${tab}]`));
          await sheet.locator(`[data-favourite="${key}"]`).click();
          await showTab(firstTab);
          await favourites.getByRole("button", { name }).click({ modifiers: ["Shift"] });
          await expect(gm.lastMessage).toContainText(name);
        });
      }

      await test.step("an item that is given away leaves, unstarred, and an undo brings it back", async () => {
        const { id: armId, ally } = await gm.page.evaluate(
          async ({ hero, type }) => {
            const actor = fromUuidSync(hero);
            const [arm] = await actor.createEmbeddedDocuments("Item", [{ name: "Heirloom", type }]);
            return { id: arm.id, ally: (await Actor.create({ name: "Ally", type: actor.type })).uuid };
          },
          { hero, type: `${id}Weapon` },
        );
        await sheet.getByRole("searchbox").fill("Heirloom");
        await sheet.locator(`.q-pane-search [data-favourite="${armId}"]`).click();
        await showTab(firstTab);
        await expect(favourites).toContainText("Heirloom");
        await gm.page.evaluate(
          async (args) => void (await game.system.api.give(...args)),
          [hero, ally, { item: armId }],
        );
        await expect(favourites).not.toContainText("Heirloom");
        expect(await gm.read(ally, "system.favourites")).toEqual({});
        await button(gm.lastMessage, "Undo").click();
        await expect(favourites).toContainText("Heirloom");
        await favourites.locator(`[data-favourite="${armId}"]`).click();
      });

      await test.step("it follows a new name, goes with a copy, and leaves with its item", async () => {
        await showTab(firstTab);
        await gm.update(`${hero}.Item.${itemId}`, { name: "<b>Renamed</b>" });
        await expect(row.locator(".q-roll")).toHaveText("<b>Renamed</b>");
        const copy = await gm.page.evaluate(
          async (hero) => (await Actor.create(fromUuidSync(hero).toObject())).uuid,
          hero,
        );
        await gm.delete(`${hero}.Item.${itemId}`);
        await expect(favourites.locator(".q-item")).toHaveCount(score ? 1 : 0);
        await gm.closeWindows();
        await expect((await gm.openSheet(copy)).locator(".q-favourites")).toContainText("<b>Renamed</b>");
      });
    },
  );
}
