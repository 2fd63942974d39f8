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
  quickRoll,
  reads,
  rulesOf,
  sample,
  submit,
} from "./scene.ts";

const ranks = (seat: Seat) => seat.tracker.locator(".q-rank");

async function declare(seat: Seat, rank: number, name: string, intention = "") {
  await onTurn(seat, rank, name, "Declare");
  await dialogOf(seat).getByRole("textbox", { name: "Intention" }).fill(intention);
  await submit(seat);
}

test("N9 to N15 a Ward with three actions is outnumbered", async ({ createWorld }) => {
  test.slow();
  const table = await createWorld(rulesOf({}));
  const [gm, player, friend] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const ward = await gm.placeToken(await sample(gm, "maelwen", "player1"));
  const scout = await gm.placeToken(await sample(gm, "tudwal", "player2"));
  const brigand = await gm.placeToken(await sample(gm, "brigand"));
  const raider = await gm.placeToken(await sample(gm, "raider"));
  await gm.update(raider.actor, { "system.implication": 3 });
  await gm.startCombat([ward, scout, brigand, raider].map(({ token }) => token));
  await player.showTab("combat");
  await expect(ranks(player)).toHaveText([20, 18, 17, 14, 14, 17, 18, 20, 24, 27, 28, 30, 37, 40].map(String));

  await button(await openTab(player, ward.actor, "Combat"), "Sword").click();
  await expect(dialogOf(player)).toContainText("Nobody acts until everyone has a rank and has declared.");
  await player.closeWindows();
  await declare(gm, 20, "Coast raider");
  await declare(gm, 18, "Brigand");
  await declare(player, 17, "Maelwen", "Hold <b>the ford</b>");
  await declare(friend, 14, "Tudwal");
  await expect(friend.tracker).toContainText("Hold <b>the ford</b>");

  await act(friend, 14, "Tudwal", "Charge at two moves · 3 actions");
  await expect(friend.tracker).toContainText("Charge, 2 of 3");

  const first = await attack(player, ward.actor, "Sword", [brigand.token], 6, 5, 5);
  await expect(first).toContainText("Success · margin +0");
  await gm.showTab("chat");
  const parried = await quickRoll(gm, offer(cardOf(gm, "Sword"), "Parry"), 12, 10, 1);
  await expect(parried).toContainText("Threshold 23");
  await expect(first).toContainText("blow stopped");
  await expect(cardOf(player, /Staff\s+Parry/)).not.toContainText(/Threshold|margin/);

  await attack(gm, brigand.actor, "Staff", [ward.token], 12, 12, 12);
  await quickRoll(player, offer(cardOf(player, "has yet to answer"), "Dodge"), 7, 6, 6);
  await expect(cardOf(player, /Staff\s+Attack/)).toContainText("blow stopped");

  await attack(gm, raider.actor, "Great axe", [ward.token], 9, 9, 9);
  const axe = cardOf(player, "Great axe");
  await quickRoll(player, offer(axe, "Parry"), 1, 2, 3);
  await offer(axe, "Suffer 2 wound levels").click();
  await reads(player, ward.actor, "wounds.open").toBe(2);
  await quickRoll(player, offer(axe, "Compensate"), 14);
  await reads(player, ward.actor, "wounds").toEqual({ open: 1, tested: 0, compensated: 1 });

  await onTurn(player, 27, "Maelwen", "Move (free)");
  await expect(button(currentRow(player), "Move (1 action)")).toBeVisible();
  await onTurn(player, 27, "Maelwen", "Pass");
  await onTurn(gm, 28, "Brigand", "Pass");
  await attack(gm, raider.actor, "Great axe", [ward.token], 6, 6, 6);
  await onTurn(player, 37, "Maelwen", "Pass");
  await player.showTab("chat");
  await expect(offer(axe, "Dodge")).toHaveAttribute("aria-disabled", "true");
  await expect(offer(axe, "Parry")).toContainText("No action is left this round");
  await offer(axe, "Take the blow").click();
  await expect(axe).toContainText("no reaction (base 16) · hit");

  const last = await attack(gm, raider.actor, "Great axe", [ward.token], 5, 5, 4);
  await expect(last).toContainText("Threshold 14");
  await expect(offer(last, "Parry")).toHaveCount(0);
  await offer(last, "Suffer 2 wound levels").click();
  await reads(player, ward.actor, "wounds.open").toBe(3);
  await offer(last, "Correct").click();
  await dialogOf(gm).getByRole("textbox", { name: "Circumstance" }).fill("1");
  await submit(gm);
  await expect(last).toContainText("missed");
  await reads(player, ward.actor, "wounds.open").toBe(1);

  await button(await openTab(player, ward.actor, "Combat"), "Sword").click();
  await expect(dialogOf(player)).toContainText("Not enough actions this round");
  await player.closeWindows();

  await nextRound(gm);
  await friend.reload();
  await friend.showTab("combat");
  await expect(friend.tracker.locator(".q-turn").first()).toContainText("Charge, 3 of 3");
  await act(player, 17, "Maelwen", "Draw: Spear · free");
  await expect(currentRow(player)).toContainText(/16\s+Maelwen/);
});

test("N12 N14 N15 the d10, delaying, paid reactions, surprise and armour", async ({ createWorld }) => {
  const table = await createWorld(
    rulesOf({ initiativeDie: true, delaying: true, reactionUsesAction: true, declarations: "never" }),
  );
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ward = await gm.placeToken(await sample(gm, "maelwen", "player1"));
  const raider = await gm.placeToken(await sample(gm, "raider"));
  await gm.startCombat([ward.token, raider.token]);
  await quickRoll(player, button(await player.showTab("combat"), "Roll initiative"), 2);
  await expect(button(await gm.showTab("combat"), "Roll initiative")).toHaveCount(1);
  await quickRoll(gm, button(gm.tracker, "Roll initiative"), 1);
  await expect(ranks(player)).toHaveText(["19", "21", "29", "31", "39"]);

  await onTurn(player, 19, "Maelwen", "Delay");
  await dialogOf(player).getByRole("textbox").fill("25");
  await submit(player);
  await expect(ranks(player)).toHaveText(["21", "25", "31", "35", "45"]);

  await attack(gm, raider.actor, "Great axe", [ward.token], 9, 9, 9);
  await player.showTab("chat");
  const dodge = await quickRoll(player, offer(cardOf(player, "Great axe"), "Dodge"), 12, 12, 12);
  await expect(dodge).toContainText("Uses up the last action");
  await expect((await player.showTab("combat")).locator(".q-turn").last()).toContainText(/45[^]*Reaction/);

  await gm.page.evaluate(async (uuid) => {
    const mail = { name: "Mail", type: "nadirArmour", system: { equipped: true, protection: 1 } };
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [mail]);
  }, raider.actor);
  await player.showTab("chat");
  await player.target(raider.token);
  const sheet = await openTab(player, ward.actor, "Combat");
  await button(sheet, "Spear").click();
  await expect.poll(() => player.notifications()).toContain("“Spear” is not in hand: draw it first.");
  await button(sheet, "Sword").click();
  await dialogOf(player)
    .getByRole("checkbox", { name: /cannot or will not react/ })
    .check();
  await expect(dialogOf(player).locator(".q-odds")).toHaveCount(0);
  await dialogOf(player).getByRole("textbox", { name: "Wound levels dealt" }).fill("3");
  await player.queueDice(3, 3, 3);
  await submit(player);
  await expect(cardOf(player, "Sword")).toContainText("no reaction · hit");
  await expect(cardOf(player, "Sword")).not.toContainText(/Threshold|margin/);
  await offer(cardOf(gm, "Sword"), "Suffer 2 wound levels").click();
  await reads(gm, raider.actor, "wounds.open").toBe(2);
  await offer(cardOf(gm, "Sword"), "Undo").click();
  await reads(gm, raider.actor, "wounds.open").toBe(0);
});

test("N10 an attack with no map and no target is answered by whoever steps in", async ({ createWorld }) => {
  const table = await createWorld(rulesOf({ defence: "margin" }));
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ward = await sample(gm, "maelwen", "player1");
  await attack(gm, await sample(gm, "raider"), "Great axe", [], 8, 8, 4);
  const axe = cardOf(player, "Great axe");
  await expect(await quickRoll(player, offer(axe, "Parry"), 9, 5, 5)).toContainText("Success · margin +3");
  await offer(axe, "Suffer 2 wound levels").click();
  await reads(player, ward, "wounds.open").toBe(2);
});
