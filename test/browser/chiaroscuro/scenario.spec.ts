import { expect, test } from "../support/table.ts";
import { ACTORS, button, card, clickClock, dialogOf, expectValue, SHIFT, step, submit } from "./scene.ts";

test("a player rolls, spends and undoes, then fights an NPC from the tracker", async ({ createWorld }) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const hero = await gm.importActor(ACTORS, "bastien", ["player1"]);
  const sheet = await player.openSheet(hero);

  await test.step("a Parangon's failure is turned by a point of Aspect, then undone", async () => {
    await button(sheet, "Melee").click();
    await button(dialogOf(player), /Very hard/).click();
    await expect(dialogOf(player).locator(".q-odds")).toContainText("10.6%");
    await expect(dialogOf(player).locator(".q-ladder")).toContainText("38.7%");
    await submit(player, 1, 4, 5, 6);
    const rolled = card(player, "Melee");
    await expect(rolled.locator(".q-die")).toHaveText([/1→2/, "4", "5", "6"]);
    await expect(rolled.locator(".q-total")).toHaveText("20");
    await expect(rolled).toContainText("turns the failure");

    await button(rolled, /Clair Aspect/).dblclick();
    await expect(rolled.locator(".q-verdict")).toHaveText("Success");
    await expect(sheet).toContainText("Leans 1 towards Clair");
    await player.reload();
    await expect(rolled.locator(".q-total")).toHaveText("23");
    await expectValue(player, hero, "aspect", { clair: 2, obscur: 2 });
    const stored = await player.page.evaluate(() => {
      const [roll] = game.messages.contents.at(-1).rolls;
      return { name: roll.constructor.name, total: roll.total };
    });
    expect(stored).toEqual({ name: "ChiaroscuroRoll", total: 20 });

    await button(rolled, "Undo").click();
    await expect(rolled.locator(".q-verdict")).toHaveText("Failure");
    await player.reload();
    await expect(rolled.locator(".q-total")).toHaveText("20");
    await expectValue(player, hero, "aspect.clair", 3);
  });

  await test.step("the GM opens the séance", async () => {
    await gm.queueDice(6);
    await clickClock(gm, "Start the session");
    await expect(card(player, "Horoscope").locator(".q-sides li")).toHaveText([/Bastien.*Vigueur \+1/]);
    await gm.closeWindows();
  });

  const cutthroat = await gm.importActor(ACTORS, "cutthroat");
  const foe = await gm.placeToken(cutthroat, { name: "Thug" });
  const lurker = await gm.placeToken(cutthroat, { name: "Lurker", hidden: true });

  await test.step("Aspect reorders the tracker, where a hidden fighter has no row", async () => {
    await gm.startCombat([(await gm.placeToken(hero)).token, foe.token, lurker.token]);
    await player.queueDice(1);
    await button(await player.showTab("combat"), "Roll initiative").click();
    await expect(gm.lastMessage).toContainText("Initiative");
    await gm.queueDice(2, 2);
    await gm.page.evaluate(async () => void (await game.combat.rollAll()));
    await expect((await player.showTab("combat")).locator(".q-turn")).toHaveText([/8\s+Thug/, /7\s+Bastien/]);
    await player.showTab("chat");
    await button(card(player, "Initiative"), /Obscur Aspect/).click();
    await expect((await player.showTab("combat")).locator(".q-turn")).toHaveText([/10\s+Bastien/, /8\s+Thug/]);
    await player.showTab("chat");
  });

  await test.step("an attack is defended, and its damage wounds that token alone", async () => {
    await player.target(foe.token);
    await player.queueDice(4, 4, 4, 4, 3, 4);
    await button(await player.openSheet(hero), "Sword").click(SHIFT);
    await button(gm.lastMessage, /^Defend/).click();
    await expect(dialogOf(gm)).toContainText("To reach 20");
    await submit(gm, 1, 1);
    await expect(step(player, "Attack")).toContainText("defence 5 · The blow lands");
    await expect(step(player, "Defence").locator(".q-total")).toBeVisible();
    await expect(step(player, "Defence").locator(".q-sum")).toHaveCount(0);
    await button(player.lastMessage, /^Roll damage/).click();
    await button(gm.lastMessage, /Apply.*10/).click();
    await expectValue(player, foe.actor, "health.value", 12);
    await expectValue(gm, cutthroat, "health.value", 22);
  });

  await test.step("the attack has ended the turn", async () => {
    await player.closeWindows();
    const tracker = await player.showTab("combat");
    await expect(tracker.locator(".q-turn").first()).not.toHaveAttribute("aria-current", "true");
    await expect((await gm.showTab("combat")).locator(".q-turn").nth(1)).toHaveAttribute("aria-current", "true");
    expect(await player.page.locator("body").innerHTML()).not.toContain("Lurker");
  });
});
