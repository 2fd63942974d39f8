import { GAME_IDS } from "../../support/games.ts";
import { ImportWindow } from "../import/window.ts";
import { roll, skillOf } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { button, dialogOf, findOnSheet, itemNames, openPanel, seatParty, submit } from "./party.ts";

async function createCharacter(gm: Seat, type: string, name: string): Promise<string> {
  await (await gm.showTab("actors")).locator("[data-action=createEntry]").click();
  await gm.window.locator("[name=name]").fill(name);
  await gm.window.locator("[name=type]").selectOption(type);
  await gm.window.locator("[name=name]").press("Enter");
  await gm.page.locator(".q-sheet .q-guide").waitFor();
  return gm.page.evaluate((name) => game.actors.find((actor: any) => actor.name === name).uuid, name);
}

const shownPacks = async (seat: Seat) =>
  (await seat.showTab("compendium"))
    .locator("[data-pack]:visible")
    .evaluateAll((packs) => packs.map((pack) => pack.dataset.pack).sort());
const packsOf = (id: string) => ["actors", "guide", "items"].map((pack) => `quatuor.${id}-${pack}`);

for (const id of GAME_IDS) {
  test(`${id}: from an empty world to a first card in four clicks, then a character from nothing`, async ({
    createWorld,
  }) => {
    const gm = await (await createWorld()).join("gm");
    await gm.page.evaluate(() => {
      const count = () => (document.body.dataset.clicks = String(Number(document.body.dataset.clicks ?? 0) + 1));
      document.addEventListener("pointerdown", count, true);
    });
    await dialogOf(gm).locator(`[value=${id}]`).click();
    await expect(dialogOf(gm).getByRole("heading", { name: "Optional rules" })).toBeVisible();
    await submit(gm);
    await gm.page.locator(`.q-sheet.q-${id} .q-pane .q-score [data-do=roll]`).first().click();
    await expect(dialogOf(gm).locator(".q-odds")).toContainText("%");
    await submit(gm);
    await expect(gm.lastMessage.locator(".q-verdict")).toBeVisible();
    await expect(gm.page.locator("body")).toHaveAttribute("data-clicks", "4");

    const types: string[] = await gm.page.evaluate(() => game.actors.map((actor: any) => actor.type));
    expect(types.filter((type) => type === `${id}Character`)).toHaveLength(4);
    expect(types.length).toBeGreaterThanOrEqual(7);
    expect(await shownPacks(gm)).toEqual(packsOf(id));

    await gm.closeWindows();
    const blank = await createCharacter(gm, `${id}Character`, "Nemo");
    expect(await gm.read(blank, "prototypeToken.actorLink")).toBe(true);
    const sheet = gm.page.locator(".q-sheet");
    let raised = 0;
    while (await button(sheet, "Next step").isVisible()) {
      for (const score of (await sheet.locator(".q-step .q-in-number[name^=system]").all()).slice(0, 1)) {
        const [path, value] = [(await score.getAttribute("name"))!, Number(await score.inputValue()) + 1];
        await score.fill(String(value));
        await score.press("Enter");
        await expect.poll(() => gm.read(blank, path)).toBe(value);
        raised++;
      }
      const title = await sheet.locator("[aria-current=step]").getAttribute("data-step");
      await button(sheet, "Next step").click();
      await expect(sheet.locator("[aria-current=step]")).not.toHaveAttribute("data-step", title!);
    }
    expect(raised).toBeGreaterThan(0);
    await button(sheet, "Finish creation").click();
    await expect(sheet.locator("[data-pane=guide]")).toHaveCount(0);
    await gm.showTab("chat");
    const row = `[data-item-id="${await skillOf(gm, blank)}"]`;
    await (await findOnSheet(sheet, `${row} [data-do=roll], ${row}[data-do=roll]`)).click();
    await submit(gm);
    await expect(gm.lastMessage).toContainText("Nemo");
    await expect(gm.lastMessage.locator(".q-verdict")).toBeVisible();
  });
}

test("first launch waits for a game, keeps the optional rule ticked, and can leave the samples out", async ({
  createWorld,
}) => {
  const table = await createWorld();
  const [player, gm] = [await table.join("player1"), await table.join("gm")];
  await submit(gm);
  await expect.poll(() => gm.notifications()).toContain("Pick a game to begin.");
  // The player joined first, so a dialog of theirs would be open by now.
  await expect(dialogOf(player)).toHaveCount(0);
  await dialogOf(gm).locator("[value=prophecy]").click();
  const rule = dialogOf(gm).locator("[type=checkbox][name^='rules.']").first();
  const [key, wasOn] = [(await rule.getAttribute("name"))!.split(".")[2], await rule.isChecked()];
  await rule.click();
  await dialogOf(gm).getByRole("checkbox", { name: "Sample party" }).uncheck();
  await submit(gm);
  await expect.poll(() => shownPacks(player)).toEqual(["quatuor.prophecy-guide", "quatuor.prophecy-items"]);
  expect(await gm.page.evaluate((key) => game.settings.get("quatuor", "prophecyRules")[key], key)).toBe(!wasOn);

  const panel = await openPanel(gm);
  await expect(panel).toContainText("No character yet");
  await button(panel, "Sample party").click();
  await expect(panel.locator(".q-member")).toHaveCount(4);
  await button(panel, "How to play").click();
  await expect(gm.page.locator(".journal-entry")).toContainText("Click");
});

for (const id of GAME_IDS) {
  test(
    `${id}: a pasted skill list reaches present and new characters, once`,
    sweepUnless(id, "nadir"),
    async ({ createWorld }) => {
      const { gm, hero } = await seatParty(createWorld, id);
      const before = await itemNames(gm, hero);
      const known = await gm.read<string>(`${hero}.Item.${await skillOf(gm, hero)}`, "name");
      await button(await openPanel(gm), "Import").click();
      const window = new ImportWindow(gm);
      await window.paste(`Fauconnerie\n  Héraldique \n\nfauconnerie\n${known}`);
      await window.choose("type", `${id}Skill`);
      await window.write("confirm");
      await expect.poll(() => itemNames(gm, hero)).toEqual([...before, "Fauconnerie", "Héraldique"]);
      await gm.closeWindows();

      const names = await itemNames(gm, await createCharacter(gm, `${id}Character`, "Nemo"));
      expect(names).toEqual(expect.arrayContaining([known, "Fauconnerie", "Héraldique"]));
      expect(new Set(names).size).toBe(names.length);
      const sheet = gm.page.locator(".q-sheet");
      await sheet.getByRole("searchbox").fill("i");
      const found = () => sheet.locator(".q-pane-search .q-item-name > button").allTextContents();
      await expect.poll(found).toEqual(expect.arrayContaining(names.filter((name) => name.includes("i"))));
      expect(new Set(await found()).size).toBe((await found()).length);
      await button(sheet, "Héraldique").click({ modifiers: ["Shift"] });
      await expect(gm.lastMessage).toContainText("Héraldique");
    },
  );
}

test("switching game and back loses nothing", async ({ createWorld }) => {
  const { table, gm, hero } = await seatParty(createWorld, "nadir");
  await roll(gm, hero, await skillOf(gm, hero));
  const card = await gm.lastMessage.locator(".q-card").innerText();
  const { Actor: actors, ChatMessage: messages } = structuredClone(table.server.dump());
  const switchTo = async (id: string) => {
    await (await gm.showTab("settings")).locator("[name='quatuor.game']").selectOption(id);
    await expect.poll(() => shownPacks(gm)).toEqual(packsOf(id));
  };

  await switchTo("loss");
  await gm.reload();
  await expect(gm.lastMessage.locator(".q-card.q-nadir")).toHaveText(card, { useInnerText: true });
  await expect(await gm.openSheet(hero)).toHaveClass(/q-nadir/);
  await expect(await openPanel(gm)).toContainText("No character yet");
  await switchTo("nadir");
  await expect((await openPanel(gm)).locator(".q-member")).toHaveCount(4);
  expect(table.server.dump()).toMatchObject({ Actor: actors, ChatMessage: messages });
});
