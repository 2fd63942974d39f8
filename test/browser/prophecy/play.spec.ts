import { expect, test } from "../support/table.ts";
import { button, card, character, dialog, expectPools, fill, openTab, pools, posted, roll, skill } from "./scene.ts";

const sword = {
  type: "prophecyWeapon",
  name: "Sword",
  system: { skill: "edgedWeapons", damage: { strength: 1, bonus: 10, dice: 0 }, initiative: 1, equipped: true },
};
const skills = [
  skill("swimming", "Swimming", 3),
  skill("edgedWeapons", "Edged weapons", 6),
  skill("dodge", "Dodge", 6),
];

test("Blind swims, helps a friend, fights him and sleeps", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy", settings: { "quatuor.prophecyRules": { criticals: true } } });
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const scores = { attributes: { physical: 8 }, characteristics: { coordination: 2, perception: 2 }, ...pools(7, 2) };
  const blind = await character(gm, "Blind", "player1", scores, [...skills, sword]);
  const bo = await character(gm, "Bo", "player2", scores, skills);
  const swim = button(await player.openSheet(blind), "Swimming");

  await test.step("a roll from the sheet, a spend and its undo", async () => {
    await swim.click();
    await expect(dialog(player).locator(".q-odds")).toContainText("70%");
    await fill(player, { mastery: 1, situation: "unknown" });
    await expect(dialog(player)).toContainText("No Maîtrise when the ND is unknown");
    await fill(player, { mastery: 0 });
    await expect(dialog(player).locator('[name="mastery"]')).toBeDisabled();
    await fill(player, { situation: "known", mastery: 2, difficulty: 17 });
    await expect(dialog(player).locator(".q-ladder dd")).toHaveText(["20%", "2%", "0%", "0%"]);
    await player.queueDice(3);
    const id = await posted(player, () => button(dialog(player), "Roll").click());
    await expect(card(gm, id).locator(".q-total")).toHaveText("16");
    await button(card(player, id), "Spend 1 Chance").click();
    await expectPools(player, blind, 5, 1);
    await button(card(player, id), "Undo").click();
    await expectPools(player, blind, 5, 2);
    await button(card(player, id), "Spend 1 Chance").click();
    await expectPools(player, blind, 5, 1);
  });

  await test.step("Tendances, a critical and help", async () => {
    const id = await roll(player, swim, { tendencies: true, difficulty: 20 }, [4, 10, 7]);
    await expect(card(player, id).locator(".q-die small")).toHaveText(["Dragon", "Homme", "Fatalité"]);
    await player.queueDice(2);
    await button(card(player, id), "Keep Homme: 10").click();
    await card(player, id).getByText("Give an NR to an ally").click();
    await button(card(player, id), "+2 for Bo").click();
    await expect(card(player, id).getByText("Give an NR to an ally")).toHaveCount(0);
    await expectPools(player, blind, 6, 1);
  });

  await test.step("cards and Rolls outlive a reload", async () => {
    await player.reload();
    await expect(player.messages.locator(".q-verdict")).toHaveText(["Success", "Success, 1 NR"]);
    await expect(player.messages.locator(".q-total")).toHaveText(["17", "26"]);
    await expectPools(player, blind, 6, 1);
    const rolls = await player.page.evaluate(() =>
      game.messages.contents.map(({ rolls: [first] }) => [first.constructor.name, first.total]),
    );
    expect(rolls).toEqual([
      ["ProphecyRoll", 16],
      ["ProphecyRoll", 21],
    ]);
  });

  await test.step("a fight from the tracker to the wound", async () => {
    const boToken = (await gm.placeToken(bo)).token;
    await gm.startCombat([(await gm.placeToken(blind)).token, boToken]);
    for (const [seat, face] of [
      [player, 9],
      [gm, 7],
    ] as const) {
      await seat.queueDice(face);
      const initiative = (await seat.showTab("combat")).getByRole("button", { name: "Roll initiative" });
      if (seat === gm) await expect(initiative).toHaveCount(1);
      await initiative.click({ modifiers: ["Shift"] });
      await expect(initiative).toHaveCount(0);
      await expect(seat.tracker).toContainText(/10.*Blind.*Bo/s);
      await seat.showTab("chat");
    }
    await player.target(boToken);
    const strike = button(await openTab(player, blind, "combat"), "Sword");
    const attack = await roll(player, strike, { zone: "light" }, [6]);
    // A natural 1 draws a second die.
    await button(card(gm, attack), "Dodge").click();
    await fill(gm, { modifier: -8 });
    await gm.queueDice(1, 2);
    await button(dialog(gm), "Roll").click();
    // Damage with no die is posted with no click.
    await gm.messages.getByRole("button", { name: "Apply 15 damage" }).click();
    await expect.poll(() => gm.page.evaluate((uuid) => [...fromUuidSync(uuid).statuses], bo)).toEqual(["lightWound"]);
    await expect(await gm.showTab("combat")).toContainText(/10.*Blind.*7.*Bo/s);
    await expect(gm.tracker).toContainText("The round is over");
  });

  await test.step("a hidden foe shows nowhere", async () => {
    const foe = await gm.createActor({ type: "prophecyNpc", name: "Foe" });
    const hidden = await gm.placeToken(foe, { name: "Lurker", hidden: true });
    const seen = await gm.placeToken(foe, { name: "Sentry" });
    await gm.startCombat([hidden.token, seen.token]);
    await expect(await player.showTab("combat")).toContainText("Sentry");
    await expect(player.page.locator("body")).not.toContainText("Lurker");
  });

  await gm.page.evaluate(async () => void (await game.system.api.openPanel()));
  await button(gm.window, "The night passes").click();
  await expectPools(player, blind, 7, 2);
});
