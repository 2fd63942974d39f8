import { expect, test } from "../support/table.ts";

test("a player's + finds what they may see, by keyboard, or makes a new item", async ({ createWorld }) => {
  const packOf = (_id: string, label: string, name: string) => {
    const documents = [{ _id: "b".repeat(16), name, type: "nadirGear", system: {} }];
    return { _id, label, type: "Item", documents };
  };
  const store = {
    Compendium: [packOf("world.book", "My book", "Rosary"), packOf("world.plot", "Plot", "Rod of doom")],
  };
  const table = await createWorld({ game: "nadir", store: store as never });
  const gm = await table.join("gm");
  const hero = await gm.importActor("quatuor.nadir-actors", "maelwen", ["player1"]);
  const rights = { Rôti: 2, "Royal seal": 1, "Robber’s map": 0 };
  await gm.page.evaluate(async (rights) => {
    const items = Object.entries(rights).map(([name, level]) => ({
      name,
      type: "nadirGear",
      ownership: { default: level },
    }));
    await Item.createDocuments(items);
  }, rights);
  const player = await table.join("player1");
  const { page } = player;
  await page.evaluate(() => void (game.packs.get("world.plot").metadata.ownership = { PLAYER: "NONE" }));
  const picker = page.locator(".q-picker");
  const sheet = await player.openSheet(hero);
  async function search(type: string, typed: string) {
    const add = sheet.locator(`[data-do=addItem][data-type=${type}]`).first();
    for (const tab of await sheet.locator(".q-nav button").all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-current", "page");
      if (await add.isVisible()) break;
    }
    await add.press("Enter");
    await expect(picker.getByRole("combobox")).toBeFocused();
    await page.keyboard.type(typed);
    return add;
  }
  const held = (name: string) =>
    page.evaluate(
      ({ hero, name }) =>
        fromUuidSync(hero)
          .items.filter((item) => item.name === name)
          .map((item) => item.system.quantity),
      { hero, name },
    );

  const add = await search("nadirGear", "RO");
  await expect(picker.getByRole("option")).toHaveText([
    /Rosary\s+My book/,
    /Rôti\s+This world/,
    /Rope\s+on the sheet/,
    /Arrows/,
    /Create “RO”/,
  ]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Shift+Enter");
  await expect(picker.getByRole("option", { name: "Rôti" })).toContainText("on the sheet");
  await page.keyboard.type("rope");
  await page.keyboard.press("Enter");
  await expect.poll(() => held("Rope")).toEqual([2]);
  expect(await held("Rôti")).toEqual([1]);
  await expect(add).toBeFocused();

  await search("nadirGear", "<b>Lute</b>");
  await page.keyboard.press("Enter");
  await expect(page.locator(".q-item-sheet").getByLabel("Name")).toHaveValue("<b>Lute</b>");
  await page.locator(".q-item-sheet [data-action=close]").click();

  // The results come between the press and the release of a click on Create.
  const indexes = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers<void>();
    const book = game.packs.get("world.book");
    const getIndex = book.getIndex.bind(book);
    book.getIndex = (options) => promise.then(() => getIndex(options));
    return { arrive: resolve };
  });
  await search("nadirGear", "Ros");
  await picker.getByRole("option", { name: "“Ros”" }).hover();
  const pressed = await picker.getByRole("option").elementHandle();
  await page.mouse.down();
  await indexes.evaluate(({ arrive }) => arrive());
  await expect(picker.getByRole("option", { name: "Rosary" })).toBeVisible();
  expect(await pressed!.textContent()).toContain("“Ros”");
  await page.mouse.up();
  await expect.poll(() => held("Ros")).toEqual([1]);
  await page.locator(".q-item-sheet [data-action=close]").click();

  await search("nadirSkill", "esquive");
  await page.keyboard.press("Enter");
  await expect.poll(() => player.notifications()).toEqual([expect.stringContaining("Dodge")]);
  await page.keyboard.press("Escape");
  await expect(picker).toBeHidden();
  await expect(sheet).toBeVisible();
});
