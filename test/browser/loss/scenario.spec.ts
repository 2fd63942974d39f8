import { expect, test } from "../support/table.ts";
import {
  answer,
  dialogOf,
  open,
  PACK,
  pick,
  pip,
  press,
  rollInitiative,
  rowOf,
  statusesOf,
  submit,
  valueOf,
} from "./play.ts";

test("a player makes an Exploit, then fights a captain from the tracker", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await gm.placeToken(await gm.importActor(PACK, "ysaure", ["player1"]));
  const captain = await gm.placeToken(await gm.importActor(PACK, "captain"));
  const lurker = await gm.placeToken(await gm.importActor(PACK, "raider"), { name: "Lurker", hidden: true });

  await test.step("a roll from the sheet, an effect and its undo, and the same total after a reload", async () => {
    const dialog = await open(player, hero.actor, "Climbing");
    await expect(dialog.locator("[data-key=raises] small")).toHaveText(["70%", "20%", "7%", "2%", "0.7%", "0.2%"]);
    await pip(dialog, "raises", 2);
    await pip(dialog, "inspirations", 1);
    await expect(dialog.locator(".q-odds")).toContainText("20%");
    const card = await submit(player, 10, 4);
    await expect(card.on(gm)).toContainText("Remarkable success");
    await pick(player, card, "result");
    await expect(card.on(player)).toContainText("Result +50%");
    await press(player, card, "Undo");
    await expect(card.on(player)).toContainText("2 raises to spend");

    await player.reload();
    await player.showTab("chat");
    await expect(card.on(player).locator(".q-total")).toHaveText("30");
    const rolls = await player.page.evaluate(() =>
      game.messages.contents[0].rolls.map((roll: { total: number }) => [roll.constructor.name, roll.total]),
    );
    expect(rolls).toEqual([["LossRoll", 30]]);
    await valueOf(player, hero.actor, "inspirations.courage").toBe(6);
  });

  await test.step("declarations, initiative and a move, with a hidden fighter kept from the player", async () => {
    await gm.startCombat([hero.token, captain.token, lurker.token]);
    await player.showTab("combat");
    await rowOf(player, "Ysaure").getByRole("button", { name: "Declare" }).click();
    await dialogOf(player).getByLabel("Intent").fill("The captain is mine");
    await dialogOf(player).locator("[type=submit]").click();
    await rollInitiative(player, "Ysaure", 10);
    await expect(rowOf(player, "Ysaure").getByRole("button", { name: "Pass" })).toBeDisabled();
    await rollInitiative(gm, "Lurker", 1);
    await rollInitiative(gm, "Dravenne", 2);
    await expect(gm.tracker).toContainText("The captain is mine");
    await rowOf(player, "Ysaure").getByRole("button", { name: "Move (2)" }).click();
    await expect(player.tracker).toContainText("Phase 15");
    await expect(player.tracker).not.toContainText("Lurker");
  });

  await test.step("an attack, a dodge that fails, and damage", async () => {
    await player.target(captain.token);
    await pip(await open(player, hero.actor, "Cutlass", "Combat"), "raises", 1);
    const attack = await submit(player, 5);
    await expect((await answer(gm, attack, "Dodge", 2)).partOn(player)).toContainText("Against 25");
    await press(gm, await answer(player, attack, "Roll damage (1d10)", 10), "Apply 11 damage");
    await statusesOf(gm, captain.actor).toEqual(["serious"]);
    await expect(await player.showTab("chat")).not.toContainText("Lurker");
  });

  await test.step("the round ends when all have passed", async () => {
    await gm.showTab("combat");
    for (const name of ["Ysaure", "Dravenne", "Lurker"])
      await rowOf(gm, name).getByRole("button", { name: "Pass" }).click();
    await expect(gm.tracker).toContainText("The round is over");
    await gm.tracker.locator("[data-action=nextRound]").click();
    await expect(gm.tracker.getByRole("button", { name: "Roll initiative" })).toHaveCount(3);
  });
});
