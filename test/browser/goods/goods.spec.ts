import type { Locator } from "@playwright/test";
import { GAME_IDS } from "../../support/games.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { button, dialogOf, findOnSheet, openPanel, submit } from "../table/party.ts";

async function openAt(seat: Seat, actor: string, left: number): Promise<Locator> {
  const sheet = await seat.openSheet(actor);
  await sheet.evaluate(
    ({ id }, left) => void foundry.applications.instances.get(id).setPosition({ left, width: 660 }),
    left,
  );
  return sheet;
}

const stacksOf = ({ page }: Seat, actor: string): Promise<string[]> =>
  page.evaluate(
    (actor) =>
      fromUuidSync(actor)
        .items.filter(({ type }) => type.endsWith("Gear"))
        .map(({ name, system }) => `${name} ${system.quantity}`),
    actor,
  );

for (const id of GAME_IDS) {
  test(`${id}: the GM names coins, and a player pays and gives`, sweepUnless(id, "nadir"), async ({ createWorld }) => {
    const table = await createWorld({ game: id });
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const type = `${id}Character`;
    const items = [{ type: `${id}Gear`, name: "Arrow", system: { quantity: 12 } }];
    const ada = await gm.createActor({ type, name: "Ada", owners: ["player1"], items });
    const bea = await gm.createActor({ type, name: "Bea", owners: ["player2"] });
    await gm.update(bea, { "ownership.default": 1 });
    const input = (seat: Seat, name: string) => dialogOf(seat).locator(`[name="${name}"]`);

    await button(await openPanel(gm), "Coins").click();
    await input(gm, "rows.c0.name").fill("Sou");
    await input(gm, "rows.c0.plural").fill("Sous");
    await input(gm, "rows.c1.name").fill("Écu");
    await input(gm, "rows.c1.rate").fill("12");
    await submit(gm);
    await expect(dialogOf(gm)).toHaveCount(0);

    const sheet = await openAt(player, ada, 0);
    await expect(sheet.locator(".q-purse")).toHaveCount(0);
    await expect
      .poll(() => player.page.evaluate((id) => game.settings.get("quatuor", `${id}CoinRules`).coins, id))
      .toBeDefined();
    const purse = await findOnSheet(sheet, ".q-purse");
    await button(purse, "Receive").click();
    await input(player, "coins.c1").fill("2");
    await submit(player);
    await expect(purse.locator("[data-coin=c1]")).toHaveText("2 Écu");
    await button(purse, "Pay").click();
    await input(player, "coins.c0").fill("5");
    await submit(player);
    await expect(purse.locator("[data-coin=c0]")).toHaveText("7 Sou");

    const row = sheet.locator(".q-item", { hasText: "Arrow" });
    await row.getByRole("button", { name: "Arrow", exact: true }).click();
    await button(sheet, "Open the sheet").click();
    const itemSheet = player.page.locator(".q-item-sheet");
    await itemSheet.locator("[data-show=mode]").click();
    await itemSheet.locator('[name="system.price.c0"]').fill("3");
    await player.page.keyboard.press("Tab");
    await expect(sheet.locator(".q-unfolded .q-entry-price b")).toHaveText("3 Sous");
    await itemSheet.locator("[data-action=close]").click();
    await row.locator(".q-row-icon").click();
    await expect(row).toContainText("Price: 3 Sous");

    await row.dragTo((await openAt(player, bea, 670)).locator(".q-pane"), { sourcePosition: { x: 4, y: 10 } });
    await input(player, "quantity").fill("5");
    await submit(player);
    await expect(player.lastMessage).toContainText("Arrow × 5");
    expect([await stacksOf(player, ada), await stacksOf(player, bea)]).toEqual([["Arrow 7"], ["Arrow 5"]]);

    await row.hover();
    await button(row, "Give: Arrow").click();
    await submit(player);
    await expect(player.lastMessage).toContainText("Arrow × 7");
    expect([await stacksOf(player, ada), await stacksOf(player, bea)]).toEqual([[], ["Arrow 12"]]);
    await player.closeWindows();
    await button(player.lastMessage, "Undo").click();
    await expect.poll(() => stacksOf(gm, ada)).toEqual(["Arrow 7"]);
    await expect.poll(() => stacksOf(gm, bea)).toEqual(["Arrow 5"]);
  });
}

test("a gift from a token that cannot be stored leaves both sides as they were", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const gm = await table.join("gm");
  const gear = (name: string, quantity: number) => ({ type: "lossGear", name, system: { quantity } });
  const npc = await gm.createActor({
    type: "lossNpc",
    system: { purse: { c1: 4 } },
    items: [gear("Arrow", 12), gear("Lantern", 1)],
  });
  const { actor: from } = await gm.placeToken(npc, { actorLink: false });
  const to = await gm.createActor({ type: "lossCharacter" });
  const give = (gift: object) =>
    gm.page.evaluate(async ({ from, to, gift }) => Boolean(await game.system.api.give(from, to, gift)), {
      from,
      to,
      gift,
    });
  const holdings = async () => [
    (await stacksOf(gm, from)).sort(),
    await stacksOf(gm, to),
    await gm.read(from, "system.purse.c1"),
  ];

  const mend = table.server.fault({
    match: ({ type, action }) => type === "ChatMessage" && action === "create",
    fail: true,
  });
  expect(await give({ item: "arrow", quantity: 5, coins: "3 bronze" })).toBe(false);
  expect(await give({ item: "Lantern" })).toBe(false);
  expect(await holdings()).toEqual([["Arrow 12", "Lantern 1"], [], 4]);
  mend();
  expect(await give({ item: "arrow", quantity: 5, coins: "3 bronze" })).toBe(true);
  expect(await holdings()).toEqual([["Arrow 7", "Lantern 1"], ["Arrow 5"], 1]);
});
