import { GAMES, roll } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { catchUp, dice, stage } from "./stage.ts";
import { checkpoint, pageOf } from "./twins.ts";

// Every kind of card is played in every secret mode in test/unit/cards/secrets.test.ts. This checks the real page.

declare const thrown: unknown[];

/**
 * Runs in a page, and does what Dice So Nice documents: it throws the dice of each new message that is not flagged
 * `skip`, blank for those who cannot read it. Dice thrown by a call are noted with whom they are sent to.
 */
function mockDiceSoNice() {
  Object.assign(globalThis, { thrown: [] });
  game.dice3d = {
    showForRoll: async (_roll, _user, _everyone, readers) => thrown.push({ readers }),
    waitFor3DAnimationByMessageID: async () => true,
  };
  Hooks.on("createChatMessage", (message) => {
    if (message.flags["dice-so-nice"]?.skip) return;
    for (const { faces } of message.rolls) thrown.push(message.isContentVisible ? faces : "blank");
  });
}

for (const id of GAMES) {
  const title = `${id}: a player's page and 3D dice show nothing of a secret roll or a hidden NPC`;
  test(title, sweepUnless(id, "prophecy"), async ({ createWorld }) => {
    const { gm, join, enter, facts, hero, foe } = await stage(createWorld, id);
    await gm.update(foe.base, { name: "Truename" });
    const lurker = await enter(facts.foe, [], { hidden: true, name: "Lurker" });
    const player = await join("player1");
    await (await player.openSheet(hero.actor)).locator('[data-pane="journal"]').click();
    for (const { page } of [gm, player]) await page.evaluate(mockDiceSoNice);
    const restore = await checkpoint(gm);

    const play = async (roller, luck, options) => {
      await restore();
      await catchUp(player, gm);
      for (const { page } of [gm, player]) await page.evaluate(() => void thrown.splice(0));
      await dice(roller, luck);
      expect(await roll(roller, hero.actor, facts.skill, options)).toBeTruthy();
      await catchUp(roller === gm ? player : gm, roller);
      await catchUp(player, gm);
      await expect(gm.lastMessage.locator(".q-total")).toHaveCount(1);
      const seen = { ...(await pageOf(player)), thrown: await player.page.evaluate(() => thrown) };
      return { seen, known: await gm.lastMessage.locator(".q-card").textContent() };
    };
    /** Plays well, then badly: the GM must see a difference, and the player none. Gives what the player saw. */
    const expectTwins = async (playWell, playBadly) => {
      const good = await playWell();
      const bad = await playBadly();
      expect(good.known).not.toBe(bad.known);
      expect(good.seen).toEqual(bad.seen);
      return good.seen;
    };

    await player.setMode("blind");
    const blind = await expectTwins(
      () => play(player, "high", { declare: facts.declare }),
      () => play(player, "low", { declare: facts.declare }),
    );
    expect(blind.thrown).toEqual(["blank"]);
    await expect(player.messages).toHaveCount(1);

    await player.setMode("public");
    const hidden = await expectTwins(
      () => play(player, "high", { hidden: true, difficulty: facts.easy }),
      () => play(player, "high", { hidden: true, difficulty: facts.hard }),
    );
    expect(hidden.thrown).toEqual([expect.any(Array)]);
    await expect(player.lastMessage.locator(".q-total")).toHaveCount(1);

    const unseen = await expectTwins(
      () => play(gm, "high", { mode: "unseen" }),
      () => play(gm, "low", { mode: "unseen" }),
    );
    expect(unseen).toMatchObject({ chat: "", thrown: [] });
    expect(await gm.page.evaluate(() => thrown)).toEqual([{ readers: expect.arrayContaining([gm.userId]) }]);
    expect(JSON.stringify(await gm.page.evaluate(() => thrown))).not.toContain(player.userId);

    // A sheet's own buttons follow the chat's mode.
    await gm.setMode("gm");
    await gm.page.evaluate(async (actor) => hands.press(await hands.open(actor), "postItem"), hero.actor);
    await catchUp(player, gm);
    expect((await pageOf(player)).chat).toBe("");

    await gm.startCombat([hero.token, foe.token, lurker.token]);
    await gm.page.evaluate(() => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)));
    await catchUp(player, gm);
    await expect(await gm.showTab("combat")).toContainText("Lurker");
    await expect((await player.showTab("combat")).locator(".q-rank").first()).toHaveText(/\d/);
    expect((await player.tracker.innerHTML()) + (await pageOf(player)).chat).not.toMatch(/Truename|Lurker/);
  });
}
