import { GAME_IDS } from "../../support/games.ts";
import { itemOf, skillOf } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button, dialogOf, findOnSheet, itemNames, seatParty, submit } from "./party.ts";

const rowOf = (item: string) => `[data-item-id="${item}"]`;

for (const id of GAME_IDS) {
  test(`${id}: the hotbar, search, chat and Active Effects`, sweepUnless(id, "loss"), async ({ createWorld }) => {
    const { gm, hero } = await seatParty(createWorld, id);
    const sheet = await gm.openSheet(hero);
    // Clear of the hotbar.
    await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ top: 40, height: 640 }));
    const [skill, weapon] = [await skillOf(gm, hero), await itemOf(gm, hero, "Weapon")];
    const nameOf = (item: string) => gm.read<string>(`${hero}.Item.${item}`, "name");

    await test.step("a skill or a weapon on the hotbar rolls", async () => {
      for (const [index, item] of [skill, weapon].entries()) {
        const slot = gm.page.locator(`#hotbar [data-slot="${index + 1}"]`);
        await (await findOnSheet(sheet, rowOf(item))).dragTo(slot, { sourcePosition: { x: 4, y: 10 } });
        await expect(slot).toHaveAccessibleName(await nameOf(item));
        await slot.click();
        await submit(gm);
        await expect(gm.messages.nth(index)).toContainText(await nameOf(item));
      }
    });

    await test.step("search looks in every tab, and a row can be shown in chat", async () => {
      await sheet.locator("[data-pane=journal]").click();
      await sheet.getByRole("searchbox").fill("zzz");
      await expect(sheet).toContainText("Nothing matches your search.");
      await sheet.getByRole("searchbox").fill((await nameOf(weapon)).toUpperCase());
      await button(sheet.locator(rowOf(weapon)), "Show in chat").click();
      await expect(gm.lastMessage.locator("[data-card-type=item]")).toContainText(await nameOf(weapon));
      await sheet.locator("[data-pane=journal]").click();
      await expect(sheet.getByRole("searchbox")).toHaveValue("");
    });

    await test.step("an effect is named in the tooltip and the dialog, and never stored in the score", async () => {
      await button(sheet, "Add an effect").first().click();
      await dialogOf(gm).locator("[name=name]").fill("Blessing");
      await dialogOf(gm).locator('[name$="line0.kind"]').selectOption("score");
      await dialogOf(gm).locator('[name$="line0.amount"]').fill("1");
      const choice = dialogOf(gm).locator('[name$="line0.score"]');
      const [path, score] = [await choice.inputValue(), await choice.locator("option").first().textContent()];
      const stored = await gm.read<number>(hero, `system.${path}`);
      await submit(gm);
      await expect(await findOnSheet(sheet, ".q-effects")).toContainText(`${score}\u00a0+1`);
      expect(await gm.read(hero, `system.${path}`)).toBe(stored + 1);
      await findOnSheet(sheet, "[data-tooltip-text*=Blessing]");

      await button(sheet, "Edit").first().click();
      const input = await findOnSheet(sheet, `[name="system.${path}"]`);
      await expect(input).toHaveValue(String(stored));
      await sheet.locator("[name=name]").fill("Renamed");
      await sheet.locator("[name=name]").press("Enter");
      await expect.poll(() => gm.read(hero, "name")).toBe("Renamed");
      expect(await gm.read(hero, `_source.system.${path}`)).toBe(stored);

      // Loss rolls Traits, which its first score does not feed.
      await gm.page.evaluate((hero) => {
        const actor = fromUuidSync(hero);
        const [effect] = actor.effects.contents;
        const source = JSON.stringify(effect.toObject());
        const others = actor.system
          .scores()
          .slice(1)
          .map(({ ref }: any) => JSON.parse(source.replace(/"ref":"[\w.]+"/, `"ref":"${ref}"`)));
        return actor.createEmbeddedDocuments("ActiveEffect", others).then(() => null);
      }, hero);
      await gm.page.locator('#hotbar [data-slot="1"]').click();
      await expect(dialogOf(gm).locator(".q-preview")).toContainText("Blessing");
    });
  });
}

test("items are copied between sheets and sorted by dragging; another game’s are refused", async ({ createWorld }) => {
  const { gm, hero } = await seatParty(createWorld, "prophecy");
  const [other, stranger] = [await gm.createActor({ type: "prophecyNpc" }), await gm.createActor({ type: "lossNpc" })];
  const open = async (actor: string, left: number) => {
    const sheet = await gm.openSheet(actor);
    await sheet.evaluate(
      ({ id }, left) => void foundry.applications.instances.get(id).setPosition({ left, width: 680 }),
      left,
    );
    return sheet;
  };
  const sheet = await open(hero, 0);
  const weapon = await itemOf(gm, hero, "Weapon");
  const name = await gm.read<string>(`${hero}.Item.${weapon}`, "name");
  const grip = { sourcePosition: { x: 4, y: 10 } };
  const row = await findOnSheet(sheet, rowOf(weapon));
  await row.dragTo((await open(other, 684)).locator(".q-pane"), grip);
  await dialogOf(gm).locator("[data-alternative=copy]").click();
  await expect.poll(() => itemNames(gm, other)).toEqual([name]);
  await row.dragTo((await open(stranger, 684)).locator(".q-pane"), grip);
  await expect.poll(() => gm.notifications()).toContain(`${name} belongs to another game.`);
  expect(await itemNames(gm, stranger)).toEqual([]);

  const list = await findOnSheet(sheet, ".q-list:has(.q-item:nth-child(3))");
  const order = () => list.locator(".q-item").evaluateAll((rows) => rows.map((each) => each.dataset.itemId!));
  const [first, second, third, ...rest] = await order();
  await list.locator(rowOf(third)).dragTo(list.locator(rowOf(second)), grip);
  await expect.poll(order).toEqual([first, third, second, ...rest]);
});

test("roll links in the chat and in a journal roll for the reader’s character", async ({ createWorld }) => {
  const { table, gm, hero } = await seatParty(createWorld, "prophecy");
  const player = await table.join("player1");
  await gm.page.locator("#chat-message").fill("The river: @Test[swimming|20]{Swim across} or @Test[Flying]");
  await gm.page.locator("#chat-message").press("Enter");
  await button(player.lastMessage, "Flying").click();
  const name = await gm.read<string>(hero, "name");
  await expect.poll(() => player.notifications()).toContain(`${name} has nothing to roll named “Flying”.`);
  await button(player.lastMessage, "Swim across").click();
  await expect(dialogOf(player).locator("[name=difficulty]")).toHaveValue("20");
  await submit(player);
  await expect(gm.lastMessage.locator(".q-target")).toContainText("20");
  await expect(gm.lastMessage).toContainText(name);

  const journal = await gm.page.evaluate(async () => {
    const pages = [{ name: "Ford", type: "text", text: { content: "<p>@Test[Swimming|10]</p>" } }];
    return (await CONFIG.JournalEntry.documentClass.create({ name: "Ford", pages, ownership: { default: 2 } })).uuid;
  });
  await button(await player.openSheet(journal), "Swimming 10").click({ modifiers: ["Shift"] });
  await expect(gm.lastMessage.locator(".q-target")).toContainText("10");
});

test("a limited user sees a name and notes; an observer sees all and changes nothing", async ({ createWorld }) => {
  const { table, gm, hero } = await seatParty(createWorld, "loss");
  await gm.update(hero, { "ownership.default": 1, "system.notes": "<p>Known in every port.</p>" });
  const player = await table.join("player2");
  const sheet = await player.openSheet(hero);
  await expect(sheet).toContainText("Known in every port.");
  await expect(sheet.locator(".q-root").locator("button, input, .q-value, .q-pool")).toHaveCount(0);

  await gm.update(hero, { "ownership.default": 2 });
  await expect(sheet.locator(".q-pool").first()).toBeVisible();
  expect((await sheet.boundingBox())?.width).toBeGreaterThan(600);
  const tabs = await sheet.locator(".q-nav button").all();
  expect(tabs.length).toBeGreaterThan(1);
  for (const tab of tabs) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "page");
    await expect(sheet.locator("[data-action=run], [name]:enabled, [data-show=mode], prose-mirror")).toHaveCount(0);
  }
});
