import type { Locator } from "@playwright/test";
import { GAME_IDS } from "../../support/games.ts";
import { longSweep, SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { button, dialogOf, findOnSheet, itemNames, openPanel, seatParty, submit } from "../table/party.ts";

const PARTY = "Actor.quatuorTheParty0";

async function openParty(seat: Seat): Promise<Locator> {
  await (await seat.showTab("actors")).locator(".q-party-button").click();
  await seat.showTab("chat");
  const sheet = seat.page.locator(".q-sheet:has(.q-party-members)");
  await sheet.waitFor();
  return sheet;
}

function stacksOf(seat: Seat, actor: string, name: string): Promise<number[]> {
  return seat.page.evaluate(
    ({ actor, name }) =>
      fromUuidSync(actor)
        .items.filter((item) => item.name === name)
        .map((item) => item.system.quantity),
    { actor, name },
  );
}

const moveWindow = (sheet: Locator, left: number) =>
  sheet.evaluate(({ id }, left) => void foundry.applications.instances.get(id).setPosition({ left, width: 680 }), left);

for (const id of GAME_IDS) {
  test(
    `${id}: the GM gathers the loot, and a player uses the stash`,
    longSweep(id, "nadir"),
    async ({ createWorld }) => {
      const { table, gm, hero } = await seatParty(createWorld, id);
      const player = await table.join("player1");
      const items = [{ type: `${id}Gear`, name: "Nail", system: { quantity: 3 } }];
      const thug = await gm.createActor({ type: `${id}Npc`, name: "Thug", items });
      const tokens = [await gm.placeToken(thug), await gm.placeToken(thug)];
      const spy = await gm.placeToken(thug, { name: "Spy", hidden: true });
      const ally = await gm.placeToken(thug, { name: "Guide" });
      await gm.update(ally.token, { disposition: 1 });
      const everyone = [...tokens, spy, ally];
      await gm.startCombat(everyone.map(({ token }) => token));
      const gather = gm.page.locator("[data-action=gatherLoot]");
      const kill = (uuid: string) =>
        gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("dead")), uuid);
      await kill(tokens[0].actor);
      await expect(gm.tracker.locator(".q-defeated")).toHaveCount(1);
      await expect(gather, "a foe still stands").toHaveCount(0);
      for (const { actor } of everyone.slice(1)) await kill(actor);
      await expect(gather).toHaveText("Gather the loot (2 fallen)");

      await gm.page.evaluate(async () => void (await game.combat.delete()));
      await gm.showTab("combat");
      await gather.click();
      await expect(gather).toHaveCount(0);
      await gm.showTab("chat");
      await expect(player.lastMessage).toContainText("Thug (2)");
      await expect(player.lastMessage).not.toContainText(/Spy|Guide/);
      expect(await stacksOf(gm, PARTY, "Nail")).toEqual([6]);
      await button(gm.lastMessage, "Undo").click();
      await expect.poll(() => stacksOf(gm, tokens[1].actor, "Nail")).toEqual([3]);
      expect(await itemNames(gm, PARTY)).toEqual([]);

      const ofGm = await openParty(gm);
      await expect(ofGm.locator(".window-title")).toHaveText("The party");
      await expect(ofGm.locator(".q-fallen li")).toHaveCount(3);
      await button(ofGm, "Gather the loot").click();
      await expect(ofGm.locator(".q-fallen li")).toHaveText([/Spy/]);
      const stash = await openParty(player);
      await expect(stash).toHaveClass(new RegExp(`q-${id}`));
      await expect(stash).not.toContainText("Spy");

      await button(stash, "Take").click();
      await dialogOf(player).locator("[name=quantity]").fill("4");
      await submit(player);
      await expect.poll(() => stacksOf(player, hero, "Nail")).toEqual([4]);
      await moveWindow(stash, 684);
      const sheet = await player.openSheet(hero);
      await moveWindow(sheet, 0);
      const row = await findOnSheet(sheet, '.q-item:has-text("Nail")');
      await row.dragTo(stash.locator(".q-pane"), { sourcePosition: { x: 4, y: 10 } });
      await dialogOf(player).locator("[name=quantity]").fill("1");
      await submit(player);
      await expect(stash.locator(".q-item .q-value")).toHaveText("× 3");
      await expect.poll(() => stacksOf(player, hero, "Nail")).toEqual([3]);
    },
  );
}

test(
  "the party is made once, never fights, and outlasts a change of game or comes back empty",
  SWEEP,
  async ({ createWorld }) => {
    const { table, gm, heroes } = await seatParty(createWorld, "prophecy");
    const player = await table.join("player1");
    const stash = await openParty(player);
    await expect(stash.locator(".q-party-members li")).toHaveCount(heroes.length);

    const { token } = await gm.placeToken(PARTY);
    await gm.startCombat([token], { begin: false });
    expect(await gm.notifications()).toContain("The party does not fight: add its members to the combat.");
    await gm.page.evaluate(async (uuid) => {
      const party = fromUuidSync(uuid);
      await party.createEmbeddedDocuments("Item", [{ type: "prophecyGear", name: "Tent" }]);
      await party.update({ "system.purse.c0": 9 });
      await Actor.create({ type: "party", name: "Another" });
    }, PARTY);
    expect(await gm.notifications()).toContain("This world already has its party: The party.");

    const panel = await openPanel(gm);
    await expect(panel.locator("[data-member]")).toHaveCount(heroes.length);
    await panel
      .locator(`[data-member="${heroes[3].split(".")[1]}"]`)
      .getByRole("checkbox")
      .uncheck();
    await expect(stash.locator(".q-party-absent")).toHaveCount(1);
    await button(panel, "Split the coins").click();
    await expect(dialogOf(gm)).toContainText("3 shares, each of 3 iron dracs.");
    await dialogOf(gm).locator('[name="amount.c0"]').fill("7");
    await submit(gm);
    await expect(stash.locator("[data-coin=c0] b")).toHaveText("3");
    expect(await gm.read(heroes[0], "system.purse.c0")).toBe(2);

    const play = (id: string) =>
      gm.page.evaluate(async (id) => void (await game.settings.set("quatuor", "game", id)), id);
    await play("loss");
    await expect(stash).toContainText("Kept for another game: Tent.");
    await expect(stash).toHaveClass(/q-loss/);
    await play("prophecy");
    await expect(stash.locator(".q-item")).toContainText("Tent");

    await gm.delete(PARTY);
    await expect(stash).toHaveCount(0);
    await expect(await openParty(player)).toContainText("The stash is empty.");
    expect(await gm.read(heroes[0], "system.purse.c0")).toBe(2);
  },
);
