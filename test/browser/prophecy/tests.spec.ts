import { expect, test } from "../support/table.ts";
import {
  blind,
  button,
  card,
  character,
  correct,
  dialog,
  expectPools,
  fill,
  openTab,
  pools,
  posted,
  roll,
  skill,
} from "./scene.ts";

test("P1 P5-P7 P9 Blind swims three ways, helps his friend across, and the night passes", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const [gm, player, friend] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const hero = await blind(gm);
  const mage = await character(gm, "Mage", "player2", { attributes: { physical: 8 }, ...pools(1, 1, [3, 3]) }, [
    skill("swimming", "Swimming", 0),
  ]);
  const swim = button(await player.openSheet(hero), "Swimming");

  await swim.click();
  await expect(dialog(player).locator(".q-odds")).toContainText("70%");
  await expect(dialog(player)).toContainText("certain with 3 points");
  await fill(player, { mastery: 2 });
  await expect(dialog(player).locator(".q-odds")).toContainText("90%");
  await expect(dialog(player).locator(".q-ladder dd")).toHaveText(["40%", "0%", "0%", "0%"]);
  await player.queueDice(3);
  const careful = await posted(player, () => button(dialog(player), "Roll").click());
  await expect(card(gm, careful).locator(".q-total")).toHaveText("16");
  await expectPools(player, hero, 5, 2);
  await button(card(player, careful), "Undo").click();
  await expectPools(player, hero, 7, 2);

  const generous = await roll(player, swim, { mastery: 7 }, [3]);
  await expect(card(player, generous)).toContainText("Success, 1 NR");
  await card(player, generous).getByText("Give an NR to an ally").click();
  await button(card(player, generous), "+2 for Mage").click();
  await expect(card(player, generous).getByText("Give an NR to an ally")).toHaveCount(0);
  const mageSheet = await friend.openSheet(mage);
  await expect(mageSheet).toContainText("Help +2");
  const helped = await roll(friend, button(mageSheet, "Swimming"), { difficulty: 10 }, [5]);
  await expect(card(friend, helped)).toContainText(/Help\s2.*ND 15.*Unskilled\s5.*Success/s);
  await expectPools(friend, mage, 2, 1);
  expect(await friend.read(mage, "system.help")).toBe(0);

  const careless = await roll(player, swim, {}, [3]);
  await expect(card(player, careless)).toContainText("Failure, 1 short");
  await button(card(player, careless), "Spend 1 Chance").click();
  await expectPools(player, hero, 0, 1);

  await player.reload();
  await expect(card(player, careless).locator(".q-verdict")).toHaveText("Success");
  await expect(card(player, generous).locator(".q-total")).toHaveText("21");
  await expectPools(player, hero, 0, 1);
  const stored = await player.page.evaluate((id) => {
    const message = game.messages.get(id);
    return [message.rolls[0].constructor.name, message.rolls[0].total];
  }, careless);
  expect(stored).toEqual(["ProphecyRoll", 14]);

  await gm.page.evaluate(async () => void (await game.system.api.openPanel()));
  await button(gm.window, "The night passes").click();
  await expectPools(player, hero, 7, 2);
  await expectPools(friend, mage, 3, 3);
});

test("P3 P6 P7 a corrected ND moves NR, regain and Chance", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await blind(gm);
  await gm.update(hero, { system: pools(3, 2, [7, 5]) });
  const id = await roll(player, button(await player.openSheet(hero), "Swimming"), { difficulty: 17 }, [3]);
  await expectPools(player, hero, 3, 3);
  await expect(card(player, id).locator('[data-offer="luck"]')).toHaveAttribute("aria-disabled", "true");

  await correct(gm, id, { difficulty: 16 });
  await button(card(player, id), "Spend 2 Chance").click();
  await expectPools(player, hero, 3, 0);
  await correct(gm, id, { difficulty: 15 });
  await expectPools(player, hero, 3, 3);
  await expect(button(card(player, id), "Spend 1 Chance")).toBeVisible();
  await correct(gm, id, { difficulty: 9 });
  await expect(card(player, id)).toContainText("Success, 1 NR");
  await expectPools(player, hero, 4, 2);
  await button(card(gm, id), "Void the regain").click();
  await expectPools(player, hero, 3, 2);
});

test("P3-P5 P8 P17 refusals, no roll, an unknown ND, Tendances and criticals", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy", settings: { "quatuor.prophecyRules": { criticals: true } } });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const spell = { type: "prophecySpell", name: "Ember", system: { skill: "swimming", difficulty: 20 } };
  const items = [skill("swimming", "Swimming", 3), skill("alchemy", "Alchemy", 0, { trainedOnly: true }), spell];
  const hero = await character(gm, "Blind", "player1", { attributes: { physical: 8 }, ...pools(2, 1, [7, 5]) }, items);
  const sheet = await player.openSheet(hero);
  const swim = button(sheet, "Swimming");

  await swim.click();
  await fill(player, { mastery: 3 });
  await expect(dialog(player)).toContainText("Maîtrise: not enough left (2)");
  await fill(player, { mastery: 1, situation: "unknown" });
  await expect(dialog(player)).toContainText("No Maîtrise when the ND is unknown");
  await button(dialog(player), "Roll").click();
  await fill(player, { mastery: 0 });
  await expect(dialog(player)).not.toContainText("%");
  await expect(dialog(player).locator('[name="mastery"]')).toBeDisabled();
  await fill(player, { skill: "alchemy" });
  await expect(dialog(player)).toContainText("cannot be tried at 0");
  await fill(player, { skill: "swimming", situation: "known", difficulty: 10 });
  await expect(player.messages).toHaveCount(0);
  await button(dialog(player), "Succeed without rolling").click();
  await expect(player.lastMessage).toContainText("Success without a roll");
  await expectPools(player, hero, 2, 1);

  const secret = await roll(player, swim, { situation: "unknown", tendencies: true }, [4, 10, 7]);
  await expect(card(player, secret).locator(".q-die small")).toHaveText(["Dragon", "Homme", "Fatalité"]);
  await player.queueDice(2);
  await button(card(player, secret), "Keep Homme: 10").click();
  await expect(card(player, secret).locator(".q-total")).toHaveText("26");
  await correct(gm, secret, { difficulty: 20 });
  await expect(card(gm, secret)).toContainText("Success, 1 NR");
  await expect(card(player, secret)).not.toContainText(/Success|ND 20/);
  await expectPools(player, hero, 2, 1);
  await button(card(gm, secret), "Reveal the outcome").click();
  await expectPools(player, hero, 3, 1);

  const fumble = await roll(player, swim, { difficulty: 12 }, [1, 9]);
  await expect(card(player, fumble)).toContainText("Critical failure");
  await expect(card(player, fumble).locator('[data-offer="luck"]')).toHaveCount(0);
  await expectPools(player, hero, 3, 3);

  await sheet
    .getByRole("group", { name: /^Dragon/ })
    .getByRole("button", { name: "Cercles +1" })
    .click();
  await expect(sheet).toContainText("Dragon 1/10");
  await sheet.getByRole("checkbox", { name: "Serious wound 1" }).click();
  await expect(sheet).toContainText("ND +3");
  const cast = await roll(player, button(await openTab(player, hero, "belongings"), "Ember"), {}, [5]);
  await expect(card(player, cast)).toContainText(/Mental\s3.*ND 23/s);
});

test("P2 P18 a character is built from nothing and rolls", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const hero = await gm.createActor({ type: "prophecyCharacter", name: "Aude" });
  const sheet = await gm.openSheet(hero);
  const type = async (input: ReturnType<typeof sheet.locator>, value: number) => {
    await input.fill(String(value));
    await input.press("Tab");
  };
  const step = (name: string) => sheet.locator(".q-steps").getByRole("button", { name }).click();
  const field = (name: string) => sheet.locator(".q-step").getByLabel(name, { exact: true });

  await field("Caste").selectOption("scholar");
  await field("Age").selectOption("elder");
  await step("Characteristics");
  await type(field("Will"), 11);
  await expect(sheet).toContainText("runs from 1 to 10");
  await step("Attributes");
  await type(field("Mental"), 7);
  await step("Maîtrise and Chance");
  await expect(sheet).toContainText("the base is 2 Maîtrise");
  await type(field("Maximum Maîtrise"), 5);
  await type(field("Maximum Chance"), 1);
  await expect(sheet.locator(".q-step")).toContainText("4 / 4");
  await step("Skills");
  await type(sheet.locator(".q-item", { hasText: "History" }).getByRole("textbox"), 6);
  await button(sheet, "Finish creation").click();
  await expectPools(gm, hero, 5, 1);
  const id = await roll(gm, button(sheet, "History"), {}, [7]);
  await expect(card(gm, id)).toContainText("Success, 1 NR");
  const will = await roll(gm, button(sheet, "Will"), { attribute: "social" }, [2]);
  await expect(card(gm, will).locator(".q-total")).toHaveText("16");
});
