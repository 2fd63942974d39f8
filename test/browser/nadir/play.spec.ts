import type { Seat } from "../support/seat.ts";
import { expect, test } from "../support/table.ts";
import {
  act,
  attack,
  button,
  cardOf,
  currentRow,
  dialogOf,
  nextRound,
  offer,
  onTurn,
  openTab,
  posted,
  quickRoll,
  reads,
  rulesOf,
  sample,
  submit,
} from "./scene.ts";

async function declare(seat: Seat, rank: number, name: string, intention = "") {
  await onTurn(seat, rank, name, "Declare");
  await dialogOf(seat).getByRole("textbox", { name: "Intention" }).fill(intention);
  await submit(seat);
}

test("a Ward calls on Destin, takes it back, then fights a raider", async ({ createWorld }) => {
  const table = await createWorld(rulesOf({ destiny: "declared", initiativeDie: true }));
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const ward = await gm.placeToken(await sample(gm, "maelwen", "player1"));
  const raider = await gm.placeToken(await sample(gm, "raider"));
  const lurker = await gm.placeToken(await sample(gm, "brigand"), { name: "Lurker", hidden: true });

  await test.step("a roll from the sheet spends a point of Destin, and its undo gives it back", async () => {
    const sheet = await openTab(player, ward.actor, "Skills and features");
    await expect(sheet.locator(".n-destiny")).toContainText("4 / 4");
    const card = await posted(player, [8, 4, 1], async () => {
      await button(sheet, "Swords").click();
      await dialogOf(player)
        .getByRole("checkbox", { name: /Dé du Destin/ })
        .check();
      await expect(dialogOf(player).locator(".q-ladder")).toContainText("With Destin");
      await submit(player);
    });
    await expect(card.locator(".q-total")).toHaveText("9");
    await expect(card.locator(".q-die-special")).toHaveText(/1\s+Destin/);
    await expect(card.locator(".q-die-dropped")).toHaveText("4");
    await expect(sheet.locator(".n-destiny")).toContainText("3 / 4");
    await offer(card, "Undo").click();
    await expect(sheet.locator(".n-destiny")).toContainText("4 / 4");
    await player.closeWindows();
  });

  await test.step("both sides roll the d10 and declare in the tracker", async () => {
    await gm.startCombat([ward.token, raider.token]);
    await quickRoll(player, button(await player.showTab("combat"), "Roll initiative"), 2);
    await expect(button(await gm.showTab("combat"), "Roll initiative")).toHaveCount(1);
    await quickRoll(gm, button(gm.tracker, "Roll initiative"), 1);
    await expect(player.tracker.locator(".q-rank")).toHaveText([21, 19, 19, 21, 29, 31, 39].map(String));
    await declare(gm, 21, "Coast raider");
    await declare(player, 19, "Maelwen", "Hold <b>the ford</b>");
    await expect(gm.tracker).toContainText("Hold <b>the ford</b>");
  });

  await test.step("the raider parries, and Maelwen fails to", async () => {
    const sword = await attack(player, ward.actor, "Sword", [raider.token], 6, 5, 5);
    await expect(sword.locator(".q-die-special")).toHaveCount(0);
    await gm.showTab("chat");
    await quickRoll(gm, offer(cardOf(gm, "Sword"), "Parry"), 12, 12, 12);
    await expect(cardOf(player, "Sword").locator(".q-settled .q-outcome")).toHaveText(/parried/i);
    await expect(cardOf(player, "Sword").locator(".q-sides li")).toHaveText([/parried/]);

    await attack(gm, raider.actor, "Great axe", [ward.token], 9, 9, 9);
    const axe = cardOf(player, "Great axe");
    await quickRoll(player, offer(axe, "Parry"), 1, 2, 3);
    await offer(axe, "Suffer 2 wound levels").click();
    await quickRoll(player, offer(axe, "Compensate"), 14);
    await reads(player, ward.actor, "wounds").toEqual({ open: 1, tested: 0, compensated: 1 });
  });

  await test.step("a long charge leaves her no reaction", async () => {
    await attack(gm, raider.actor, "Great axe", [ward.token], 9, 9, 9);
    await act(player, 29, "Maelwen", "Charge at two moves · 3 actions");
    await expect(player.tracker).toContainText("Charge, 2 of 3");
    await player.showTab("chat");
    const axe = cardOf(player, "has yet to answer");
    await expect(offer(axe, "Dodge")).toHaveAttribute("aria-disabled", "true");
    await expect(offer(axe, "Parry")).toContainText("No action is left this round");
  });

  await test.step("the charge runs on into the next round, through a reload", async () => {
    await nextRound(gm);
    await expect(dialogOf(gm)).toContainText("An attack is not settled yet");
    await submit(gm);
    await expect.poll(() => gm.page.evaluate(() => game.combat.round)).toBe(2);
    await player.reload();
    await player.showTab("combat");
    await expect(player.tracker.locator(".q-turn").first()).toContainText("Charge, 3 of 3");
    await onTurn(gm, 21, "Coast raider", "Pass");
    await act(player, 29, "Maelwen", "Draw: Spear · free");
    await expect(currentRow(player)).toContainText(/28\s+Maelwen/);
  });

  await test.step("a hidden latecomer shows in the Argyle's tracker alone", async () => {
    await gm.page.evaluate(async (uuid) => {
      const token = fromUuidSync(uuid);
      const latecomer = { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId, hidden: token.hidden };
      await game.combat.createEmbeddedDocuments("Combatant", [latecomer]);
    }, lurker.token);
    await expect(gm.tracker).toContainText("Lurker");
    await onTurn(player, 28, "Maelwen", "Move (free)");
    await expect(button(currentRow(player), "Move (1 action)")).toBeVisible();
    await expect(player.tracker).not.toContainText("Lurker");
  });
});
