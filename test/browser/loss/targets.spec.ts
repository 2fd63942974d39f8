import { expect, test, type Seat } from "../support/table.ts";
import { answer, dialogOf, open, PACK, pip, type Posted, posting, press, statusesOf, submit, valueOf } from "./play.ts";

/** Answers for one target among several, with no dialog. */
async function reply(seat: Seat, card: Posted, how: string, actor: string, ...faces: number[]) {
  await seat.queueDice(...faces);
  const button = card.on(seat).locator(`[data-offer="answer:${how}:${actor}"]`);
  return posting(seat, () => button.click({ modifiers: ["Shift"] }));
}

test("each of several targets answers for itself", async ({ createWorld }) => {
  test.slow();
  const table = await createWorld({ game: "loss" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await gm.placeToken(await gm.importActor(PACK, "ysaure", ["player1"]));
  const captain = await gm.placeToken(await gm.importActor(PACK, "captain"), { metres: 40 });
  const raider = await gm.importActor(PACK, "raider");
  const [a, b] = [await gm.placeToken(raider, { name: "Raider A" }), await gm.placeToken(raider, { name: "Raider B" })];
  const rowsOf = (card: Posted) => card.on(player).locator(".q-sides li");
  const pass = (card: Posted, actor: string) => card.on(gm).locator(`[data-offer="pass:${actor}"]`).click();
  await gm.showTab("chat");

  await test.step("L16 one opening roll, and a result for each opponent", async () => {
    await player.target(captain.token, a.token, b.token);
    await open(player, hero.actor, "Opposition");
    const opening = await submit(player, 5);
    await reply(gm, opening, "resist", captain.actor, 9);
    await reply(gm, opening, "resist", a.actor, 2);
    await pass(opening, b.actor);
    await expect(rowsOf(opening)).toHaveText([/Dravenne\s+wins/, /Raider A\s+loses/, /Raider B\s+gives way/]);
  });

  await test.step("L21 L28 one avoids the blow and banks its raise, one is felled, one takes damage", async () => {
    await pip(await open(player, hero.actor, "Cutlass", "Combat"), "raises", 1);
    const attack = await submit(player, 9);
    await reply(gm, attack, "parry", captain.actor, 2);
    await reply(gm, attack, "dodge", a.actor, 10, 5);
    await expect(rowsOf(attack)).toHaveText([/is hit/, /avoids the blow/, /yet to answer/]);
    await expect(attack.on(player)).not.toContainText(/Pick effects|Roll damage/);
    await pass(attack, b.actor);
    await press(gm, attack, "out of the fight");
    await statusesOf(gm, b.actor).toEqual(["dead"]);
    const damage = await answer(player, attack, "Roll damage", 5);
    await expect(rowsOf(damage)).toHaveText([/Dravenne/]);
    await valueOf(gm, a.actor, "bank").toMatchObject([{ count: 1 }]);
    await valueOf(gm, captain.actor, "bank").toEqual([]);
  });

  await test.step("a defence is not corrected into a success while damage aims at the defender", async () => {
    await player.target(captain.token, a.token);
    await open(player, hero.actor, "Cutlass", "Combat");
    const attack = await submit(player, 9);
    const dodge = await reply(gm, attack, "dodge", captain.actor, 2);
    await pass(attack, a.actor);
    const damage = await answer(player, attack, "Roll damage", 5);
    const correct = async (card: Posted, change: () => Promise<void>) => {
      await press(gm, card, "Correct");
      await change();
      await dialogOf(gm).locator("[type=submit]").click();
      await expect(dialogOf(gm)).toHaveCount(0);
    };
    const help = () => dialogOf(gm).getByLabel("Modifier").fill("5");
    await correct(dodge, help);
    await expect.poll(() => gm.notifications()).toContainEqual(expect.stringContaining("A later move depends"));
    await correct(damage, () => dialogOf(gm).getByLabel("Dravenne").uncheck());
    await expect(rowsOf(damage)).toHaveText([/Raider A/]);
    await correct(dodge, help);
    await expect(rowsOf(attack)).toHaveText([/avoids the blow/, /is hit/]);
  });

  await test.step("L15 L7 the best Vertu resists for all, and each foe gains the failed raises", async () => {
    await player.target(a.token, captain.token);
    const dialog = await open(player, hero.actor, "Climbing");
    await dialog.getByLabel("Passive resistance").selectOption("courage");
    await pip(dialog, "raises", 1);
    await expect((await submit(player, 2)).on(gm)).toContainText("Against 26");
    await valueOf(gm, captain.actor, "bank.length").toBe(1);
    await valueOf(gm, a.actor, "bank.length").toBe(2);
  });

  await test.step("a shot between unlinked tokens, with every kind of raise, is stored in 2 KB", async () => {
    await gm.target(a.token);
    const dialog = await open(gm, captain.actor, "Impulseur pistol", "Combat");
    await pip(dialog, "raises", 1);
    await pip(dialog, "inspirations", 1);
    const shot = await submit(gm, 10, 4);
    await expect(shot.on(gm)).toContainText("Failed Exploit: 1 free");
    await expect(shot.on(gm)).toContainText("Against 30");
    const bytes = await gm.page.evaluate(
      () => new Blob([JSON.stringify(game.messages.contents.at(-1).toObject())]).size,
    );
    expect(bytes).toBeLessThan(2000);
  });

  await expect(await open(gm, b.actor, "Short sword", "Combat")).toContainText("In no state to act");
});
