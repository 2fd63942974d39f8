import { untimedText } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { answer, clock, dialogOf, open, PACK, pick, pip, posting, press, submit, valueOf } from "./play.ts";

test("an Exploit with two raises and an Inspiration, on a die that explodes", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await gm.importActor(PACK, "ysaure", ["player1"]);
  await gm.importActor(PACK, "tarek");

  const dialog = await open(player, hero, "Climbing");
  await expect(dialog.locator("[data-key=raises] small")).toHaveText(["70%", "20%", "7%", "2%", "0.7%", "0.2%"]);
  await pip(dialog, "raises", 2);
  await pip(dialog, "inspirations", 1);
  await expect(dialog.locator(".q-odds")).toContainText("20%");
  const card = await submit(player, 10, 4);
  await expect(card.on(gm).locator(".q-total")).toHaveText("30");
  await expect(card.on(gm)).toContainText("Remarkable success");
  await valueOf(gm, hero, "inspirations.courage").toBe(6);

  await test.step("L10 effects are picked and undone", async () => {
    await pick(player, card, "result");
    await expect(card.on(player)).toContainText("Result +50%");
    await press(player, card, "Undo");
    await expect(card.on(player)).toContainText("2 raises to spend");
    await pick(player, card, "conceal");
    await expect(card.on(player)).toContainText("1 raise to spend");
    await pick(player, card, "prepare");
    await dialogOf(player).getByLabel("What for?").fill("Ropes in place");
    await dialogOf(player).locator("[type=submit]").click();
    await valueOf(gm, hero, "bank").toMatchObject([{ source: "Ropes in place", lapses: "episode" }]);
    const search = await answer(gm, card, "Search for what is hidden", 5);
    await expect(search.on(gm)).toContainText("Against 20");
  });

  await test.step("L12 the price of going against one's Vertu", async () => {
    await press(player, card, "against the Vertu");
    await press(player, card, "Lose a point of Courage");
    await valueOf(gm, hero, "virtues.courage").toBe(6);
    await press(player, card, "Undo");
    await press(player, card, "Leave it to the GM");
    await gm.queueDice(7);
    await press(gm, card, "Lose 1d10");
    await valueOf(gm, hero, "distress").toBe(9);
  });

  await player.reload();
  await player.showTab("chat");
  await expect(card.on(player).locator(".q-total")).toHaveText("30");
  expect(
    await player.page.evaluate(() =>
      game.messages.contents[0].rolls.map((roll: { total: number }) => [roll.constructor.name, roll.total]),
    ),
  ).toEqual([["LossRoll", 30]]);
  await valueOf(player, hero, "inspirations.courage").toBe(6);

  await test.step("L7 a failure with no foe goes to the GM's list; L18 Détresse hinders", async () => {
    await pip(await open(player, hero, "Intimidation"), "raises", 2);
    const failed = await submit(player, 1, 10, 3);
    await expect(failed.on(gm).locator(".q-total")).toHaveText("−5");
    await expect(failed.on(gm)).toContainText("2 complications for the GM");
    const list = await clock(gm, "Complications");
    await press(gm, list, /Played: .*Intimidation/);
    await valueOf(gm, hero, "bank.length").toBe(1);
  });

  await test.step("L29 a Scène keeps what an Épisode clears and refills", async () => {
    await clock(gm, "End of the Scène");
    expect(await gm.read(hero, "system.bank.length")).toBe(1);
    await clock(gm, "End of the Épisode");
    await valueOf(player, hero, "bank.length").toBe(0);
    await valueOf(player, hero, "inspirations.courage").toBe(7);
  });
});

test("no-roll successes, passive resistance, the Chant, corrections and refusals", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await gm.importActor(PACK, "nehmi", ["player1"]);
  const captain = await gm.placeToken(await gm.importActor(PACK, "captain"));

  for (const [talent, method, total] of [
    ["History", "Automatic success", "15"],
    ["Medicine", "Succeed without a roll", "20"],
  ] as const) {
    const dialog = await open(player, hero, talent);
    const card = await posting(player, () => dialog.getByRole("button", { name: method }).click());
    await expect(card.on(player).locator(".q-total")).toHaveText(total);
    await expect(card.on(player).locator(".q-die")).toHaveCount(0);
  }

  await pip(await open(player, hero, "Foi"), "inspirations", 3);
  const prayer = await submit(player, 2);
  await valueOf(gm, hero, "inspirations.faith").toBe(1);

  const cards = await player.page.evaluate(async (uuid) => {
    const declarations = [{ raises: 6 }, { inspirations: 4 }, { inspirations: 2 }];
    const roll = (declare: object) =>
      game.system.api.roll(fromUuidSync(uuid), "gravity-awakening", { skipDialog: true, declare });
    for (const declare of declarations) await roll(declare).catch(() => undefined);
    return game.messages.size as number;
  }, hero);
  expect(cards).toBe(3);
  expect(await player.notifications()).toEqual([
    expect.stringContaining("5 raises"),
    expect.stringContaining("3 Inspirations"),
    expect.stringContaining("1 left"),
  ]);
  await press(player, prayer, "Undo");
  await valueOf(gm, hero, "inspirations.faith").toBe(4);

  const sheet = await player.openSheet(hero);
  await sheet.getByRole("button", { name: "The Chant" }).click();
  await sheet.getByRole("group", { name: "Gravity" }).getByRole("button", { name: "Awakening" }).click();
  await expect((await submit(player, 7)).on(gm).locator(".q-total")).toHaveText("15");

  await player.target(captain.token);
  const dialog = await open(player, hero, "Search");
  await dialog.getByLabel("Passive resistance").selectOption("courage");
  await expect(dialog.locator(".q-odds, [data-key=raises] small")).toHaveCount(0);
  await pip(dialog, "raises", 1);
  const card = await submit(player, 9);
  await expect(card.on(gm)).toContainText("Against 26");
  await expect.poll(() => untimedText(card.on(player))).not.toContain("26");
  await valueOf(gm, captain.actor, "bank.0.count").toBe(1);
  await press(gm, card, "Correct");
  await dialogOf(gm).getByLabel("Difficulty").fill("15");
  await dialogOf(gm).locator("[type=submit]").click();
  await expect(card.on(player)).toContainText("1 raise to spend");
  await valueOf(gm, captain.actor, "bank.length").toBe(0);
});

test("a character built from nothing rolls", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const hero = await gm.createActor({ type: "lossCharacter", name: "Ada" });
  const sheet = await gm.openSheet(hero);
  const type = async (name: string, text: string, path: string, value: unknown) => {
    await sheet.locator(".q-step").getByLabel(name, { exact: true }).fill(text);
    await gm.page.keyboard.press("Tab");
    await valueOf(gm, hero, path).toBe(value);
  };
  await type("Motivation", "Find the sea", "story.motivation", "Find the sea");
  await sheet.getByRole("button", { name: "Next step" }).click();
  await type("Sagesse", "4", "inspirations.wisdom", 4);
  await sheet.getByRole("button", { name: "Next step" }).click();
  await type("Esprit", "10", "distress", 28);
  await expect(sheet).toContainText("Esprit is above 9.");
  await expect(sheet.locator("[data-key=counters]")).toContainText("25 / 34");
  await sheet.locator(".q-steps").getByRole("button", { name: "Talents" }).click();
  await sheet.locator(".q-item", { hasText: "Folklore" }).getByLabel("Score").fill("3");
  await gm.page.keyboard.press("Tab");
  await expect(sheet.locator("[data-key=counters]")).toContainText("3");
  await sheet.getByRole("button", { name: "Finish creation" }).click();
  await expect(sheet.locator(".q-guide")).toHaveCount(0);
  await open(gm, hero, "Folklore");
  await expect((await submit(gm, 2)).on(gm)).toContainText("Average success");
  expect(await gm.read(hero, "system.destiny")).toBe(1);
});
