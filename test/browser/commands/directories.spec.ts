import type { Locator } from "@playwright/test";
import { GAME_IDS } from "../../support/games.ts";
import { importCast, roll, skillOf } from "../support/cast.ts";
import type { Seat } from "../support/seat.ts";
import { SWEEP, sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { findOnSheet } from "../table/party.ts";
import { choose, savedBy } from "./menus.ts";

const IN_COMPENDIUM = "This sheet is in a compendium";
const rowOf = (seat: Seat, uuid: string): Locator => seat.page.locator(`.directory-item[data-uuid="${uuid}"]`).first();
const confirm = (seat: Seat) => seat.window.locator("button[type=submit]").first().click();

async function importInto(seat: Seat, uuid: string, json: string): Promise<void> {
  await choose(rowOf(seat, uuid), "Import Data");
  const file = { name: "export.json", mimeType: "application/json", buffer: Buffer.from(json) };
  await seat.window.locator("[type=file]").setInputFiles(file);
  await confirm(seat);
}

async function visitTabs(sheet: Locator): Promise<void> {
  for (const tab of await sheet.locator("[data-pane]").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "page");
  }
}

test("the directories' menus: duplicate, export, import, ownership and artwork", SWEEP, async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const gm = await table.join("gm");
  const {
    heroes: [hero = ""],
    foes: [foe = ""],
  } = await importCast(gm, "loss");
  const name = await gm.read<string>(hero, "name");
  const dataOf = (uuid: string) =>
    gm.page.evaluate((uuid) => {
      const { system, items } = fromUuidSync(uuid).toObject();
      return { system, items: items.map(({ name, system }) => ({ name, system })) };
    }, uuid);
  await gm.showTab("actors");

  await choose(rowOf(gm, hero), "Duplicate");
  const copy =
    (await gm.page.locator(".directory-item", { hasText: `${name} (Copy)` }).getAttribute("data-uuid")) ?? "";
  expect(await dataOf(copy)).toEqual(await dataOf(hero));

  const exported = await savedBy(gm, () => choose(rowOf(gm, hero), "Export Data"));
  await gm.update(copy, { "system.wounds": 3 });
  await importInto(gm, copy, exported);
  await expect.poll(() => dataOf(copy)).toEqual(await dataOf(hero));
  const foeBefore = await dataOf(foe);
  await importInto(gm, foe, exported);
  await expect.poll(() => gm.notifications()).toEqual([expect.stringContaining("This file is of the type")]);
  expect(await dataOf(foe)).toEqual(foeBefore);

  await choose(rowOf(gm, hero), "View Artwork");
  await expect
    .poll(() => gm.window.locator("img").evaluate((img: HTMLImageElement) => img.naturalWidth))
    .toBeGreaterThan(0);
  await gm.closeWindows();

  const player = await table.join("player1");
  const sheet = await player.openSheet(hero);
  for (const [level, tabs, rolls] of [
    ["Observer", true, false],
    ["Limited", false, false],
    ["Owner", true, true],
  ] as const) {
    await choose(rowOf(gm, hero), "Configure Ownership");
    await gm.window.getByLabel("Player 1").selectOption(level);
    await confirm(gm);
    await expect(sheet.locator("[data-pane]").first()).toHaveCount(Number(tabs));
    await expect(sheet.locator("[data-do=roll]").first()).toHaveCount(Number(rolls));
  }

  const item = await gm.page.evaluate(
    async (uuid) => (await Item.create(fromUuidSync(uuid).toObject())).uuid,
    `${hero}.Item.${await skillOf(gm, hero)}`,
  );
  await gm.showTab("items");
  const itemFile = JSON.parse(await savedBy(gm, () => choose(rowOf(gm, item), "Export Data")));
  await importInto(gm, item, JSON.stringify({ ...itemFile, system: { ...itemFile.system, score: 9 } }));
  await expect.poll(() => gm.read(item, "system.score")).toBe(9);
  await choose(rowOf(gm, item), "Duplicate");
  await expect.poll(() => gm.page.evaluate(() => game.items.map(({ system }) => system.score))).toEqual([9, 9]);
});

for (const id of GAME_IDS) {
  test(
    `${id}: a compendium's actor is read, edited once unlocked, and played once imported`,
    sweepUnless(id, "nadir"),
    async ({ createWorld }) => {
      const store = { Compendium: [{ _id: "world.cast", label: "Cast", type: "Actor", documents: [] }] };
      const gm = await (await createWorld({ game: id, store })).join("gm");
      const { sample, own } = await gm.page.evaluate(async (id) => {
        const samples = await game.packs.get(`quatuor.${id}-actors`).getDocuments();
        const sample = samples.find(({ type }) => type.endsWith("Character"));
        const source = sample.toObject();
        source.system.experience = [{ id: "earned", label: "", amount: 5, refund: [] }];
        return { sample: sample.uuid, own: (await Actor.create(source, { pack: "world.cast" })).uuid };
      }, id);

      const locked = await gm.openSheet(sample);
      await expect(locked).toContainText(IN_COMPENDIUM);
      await visitTabs(locked);
      await expect(locked.locator("[data-show=mode]")).toHaveCount(0);
      await gm.closeWindows();

      const sheet = await gm.openSheet(own);
      await visitTabs(sheet);
      await sheet.locator("[data-pane]").first().click();
      for (const action of ["roll", "adjust", "postItem", "addExperience"]) {
        const told = (await gm.notifications()).length;
        await (await findOnSheet(sheet, `[data-do=${action}]`)).click();
        await expect
          .poll(async () => (await gm.notifications()).slice(told), action)
          .toEqual([expect.stringContaining(IN_COMPENDIUM)]);
      }
      expect(await gm.page.evaluate((own) => game.system.api.adjust(own, "wounds", 1), own)).toBe(false);
      expect((await gm.notifications()).at(-1)).toContain(IN_COMPENDIUM);
      await sheet.locator("[data-show=mode]").click();
      await visitTabs(sheet);
      await sheet.locator("[name=name]").fill("Renamed");
      await sheet.locator("[name=name]").press("Enter");
      await expect.poll(() => gm.read(own, "name")).toBe("Renamed");
      await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 0 }));

      const compendia = await gm.showTab("compendium");
      const items = compendia.locator(`[data-pack="quatuor.${id}-items"]`);
      const gear = await gm.page.evaluate(
        (id) => game.packs.get(`quatuor.${id}-items`).index.find(({ type }) => type.endsWith("Armour")).uuid,
        id,
      );
      const owned = await gm.read<number>(own, "items.size");
      await items.locator("summary").click();
      await items.locator("summary", { hasText: "Armour" }).click();
      await rowOf(gm, gear).dragTo(sheet.locator(".q-pane"));
      await expect.poll(() => gm.read(own, "items.size")).toBe(owned + 1);

      const pack = compendia.locator('[data-pack="world.cast"]');
      await choose(pack.locator("summary"), "Toggle Edit Lock");
      await gm.page.waitForFunction(() => game.packs.get("world.cast").locked);
      await sheet.locator("[name=name]").fill("Too late");
      await sheet.locator("[name=name]").press("Enter");
      await expect(sheet.locator("[data-show=mode]")).toHaveCount(0);
      expect((await gm.notifications()).at(-1)).toContain("is read-only");
      await gm.closeWindows();

      await pack.locator("summary").click();
      await choose(rowOf(gm, own), "Import");
      const imported = await (await gm.page.waitForFunction(() => game.actors.getName("Renamed")?.uuid)).jsonValue();
      expect(await roll(gm, imported, await skillOf(gm, imported))).toBeTruthy();
    },
  );
}
