import { AxeBuilder } from "@axe-core/playwright";
import { GAME_IDS } from "../../support/games.ts";
import { attack, catchUp, dice, stage, weaponOf } from "../faults/stage.ts";
import { roll } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";

const TALLEST_SETTLED = 130;
const TALLEST_FOR_TWENTY = 760;
/** The tracker's header, in each game's own French. */
const FIRST_ROUND: Record<string, string> = {
  chiaroscuro: "Round 1",
  nadir: "Round 1",
  prophecy: "Tour 1",
  loss: "Tour 1",
};

const inSight = (seat: Seat) => seat.messages.filter({ visible: true });
const heightOf = async (seat: Seat) => (await seat.lastMessage.boundingBox())!.height;
const isStripInFront = (seat: Seat) =>
  seat.strip.evaluate((strip) => {
    const { left, top, width } = strip.getBoundingClientRect();
    return strip.contains(document.elementFromPoint(left + width / 2, top + 4));
  });
const letNpcsAnswer = (gm: Seat) =>
  gm.page.evaluate(() => game.settings.set("quatuor", "autoNpcs", true).then(() => {}));

for (const id of GAME_IDS) {
  test(
    `${id}: a player answers from the strip, the NPC needs no click, and the exchange folds`,
    sweepUnless(id, "prophecy"),
    async ({ createWorld }) => {
      const { gm, join, hero, foe } = await stage(createWorld, id, { language: "fr" });
      const player = await join("player1");
      await letNpcsAnswer(gm);
      await player.showTab("settings");
      await attack(gm, foe.actor, hero.token);

      await expect(player.strip).toBeInViewport({ ratio: 1 });
      await expect(player.strip).toContainText(/se défend\s\?.*%/s);
      await expect(player.page.locator(".q-announcer[role=status]")).toContainText("À vous");
      await expect(gm.strip).toContainText(/En attente.*Joueur 1/s);
      for (const seat of [player, gm]) {
        const { violations } = await new AxeBuilder({ page: seat.page }).setLegacyMode().include(".q-strip").analyze();
        expect(violations.map(({ id }) => id)).toEqual([]);
      }

      await player.strip.locator("[data-offer^=pass]").click();
      await player.strip.locator("[data-offer^=apply]").click();
      await expect(player.strip.locator("[data-offer^=apply]")).toHaveCount(0);
      for (const seat of [player, gm]) {
        await seat.showTab("chat");
        await expect(inSight(seat)).toHaveCount(1);
        await expect(seat.lastMessage.locator(".q-faces img")).toHaveCount(2);
      }
      // Nadir's wounds call for Endurance, which the player may leave.
      const closing = player.strip.locator("[data-offer]").last();
      while (!(await gm.lastMessage.locator(".q-settled").isVisible())) {
        if (await closing.isVisible()) await closing.click();
        await catchUp(gm, player);
      }
      expect(await heightOf(gm)).toBeLessThanOrEqual(TALLEST_SETTLED);
      await expect(gm.strip).toBeHidden();
      await expect(gm.lastMessage.locator("[data-offer=undo]").last()).toBeHidden();
      await gm.unfold();
      await expect(gm.lastMessage.locator("[data-offer=undo]").last()).toBeVisible();

      await gm.startCombat([hero.token, foe.token]);
      await expect(player.page.locator(".encounter-title")).toHaveText(FIRST_ROUND[id]);
    },
  );
}

test("an NPC's own step is undone in its block and not played again, and a tick keeps it the GM's", async ({
  createWorld,
}) => {
  const { gm, join, hero, foe } = await stage(createWorld, "prophecy");
  const player = await join("player1");
  await letNpcsAnswer(gm);
  await dice(gm, "low");
  await attack(player, hero.actor, foe.token);
  await player.strip.locator("[data-offer^=damage]").click();
  await expect(gm.lastMessage.locator(".q-settled .q-outcome.q-landed")).toBeVisible();
  const wounds = await gm.read(foe.actor, "system.wounds");

  await gm.unfold();
  await gm.lastMessage.locator("[data-offer=undo]").last().click();
  await expect(gm.strip.locator("[data-offer^=apply]")).toBeVisible();
  expect(await gm.read(foe.actor, "system.wounds")).not.toEqual(wounds);
  await gm.reload();
  await gm.strip.getByRole("button", { name: "Stop showing this question" }).click();
  await expect(gm.strip).toBeHidden();

  const sheet = await gm.openSheet(foe.actor);
  await sheet.getByRole("checkbox", { name: "Played by the GM" }).check();
  await expect.poll(() => player.read(foe.actor, "system.keptByGm")).toBe(true);
  await attack(player, hero.actor, foe.token);
  await expect(gm.strip.locator("[data-offer^=pass]")).toBeVisible();

  await gm.page.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ top: innerHeight }), foe.actor);
  expect(await isStripInFront(gm), "a new question comes in front of the sheet").toBe(true);
  await sheet.locator(".window-title").click();
  expect(await isStripInFront(gm), "a click puts the sheet in front").toBe(false);
  await gm.page.locator("#sidebar-tabs [data-tab=chat]").click();
  expect(await isStripInFront(gm), "a click outside brings the strip back").toBe(true);
  await gm.openSheet(foe.actor);
  expect(await isStripInFront(gm), "a window opens in front").toBe(false);
  await sheet.getByRole("checkbox", { name: "Played by the GM" }).focus();
  await gm.strip.locator("[data-offer^=pass]").focus();
  expect(await isStripInFront(gm), "the keyboard brings it back too").toBe(true);
});

test("an attack on twenty is a table, and the round does not end on it unasked", async ({ createWorld }) => {
  const { gm, hero, foe } = await stage(createWorld, "chiaroscuro");
  const crowd: string[] = [];
  while (crowd.length < 20) crowd.push((await gm.placeToken(foe.base, { actorLink: false })).token);
  const combat = await gm.startCombat([hero.token, ...crowd]);
  await gm.page.evaluate(() => game.combat.rollAll().then(() => {}));
  await expect(inSight(gm), "one block for the initiative").toHaveCount(1);
  await expect(gm.lastMessage.locator(".q-table > li")).toHaveCount(21);

  await gm.target(...crowd);
  await roll(gm, hero.actor, await weaponOf(gm, hero.actor));
  await expect(gm.lastMessage.locator(".q-table > li:has(button)")).toHaveCount(20);
  expect(await heightOf(gm)).toBeLessThanOrEqual(TALLEST_FOR_TWENTY);
  await gm.lastMessage.locator(".q-table [data-offer^=pass]").first().click();
  await expect(gm.lastMessage.locator(".q-table > li:has([data-offer^=pass])")).toHaveCount(19);

  const endRound = () => gm.page.evaluate(() => void game.combat.nextRound());
  await endRound();
  await expect(gm.window).toContainText("An attack is not settled yet");
  await gm.closeWindows();
  expect(await gm.read(combat, "round")).toBe(1);
  await endRound();
  await gm.window.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(() => gm.read(combat, "round")).toBe(2);
});
