import { SWEEP } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { dialogOf, open, PACK, pip, posting, statusesOf, submit, valueOf } from "./play.ts";

test("a character is built from nothing, and each button of its sheet works", SWEEP, async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const hero = await gm.createActor({ type: "lossCharacter", name: "Ada" });

  await test.step("guided creation", async () => {
    const sheet = await gm.openSheet(hero);
    const type = async (name: string, text: string, path: string, value: unknown) => {
      await sheet.locator(".q-step").getByRole("textbox", { name, exact: true }).fill(text);
      await gm.page.keyboard.press("Tab");
      await valueOf(gm, hero, path).toBe(value);
    };
    await type("Motivation", "Find the sea", "story.motivation", "Find the sea");
    await sheet.getByRole("button", { name: "Next step" }).click();
    await type("Sagesse", "4", "inspirations.wisdom", 4);
    await type("Esprit", "10", "distress", 28);
    await expect(sheet).toContainText("Esprit is above 9.");
    await expect(sheet.locator("[data-key=counters]")).toContainText("25 / 34");
    await sheet.locator(".q-steps").getByRole("button", { name: "Talents" }).click();
    await sheet.locator(".q-item", { hasText: "Folklore" }).getByLabel("Score").fill("3");
    await gm.page.keyboard.press("Tab");
    await expect(sheet.locator("[data-key=counters]")).toHaveText(/^\D*3\D*$/);
    await sheet.getByRole("button", { name: "Finish creation" }).click();
    await expect(sheet.locator(".q-guide")).toHaveCount(0);
    await open(gm, hero, "Folklore");
    await expect((await submit(gm, 2)).on(gm)).toContainText("Average success");
    expect(await gm.read(hero, "system.destiny")).toBe(1);
  });

  await test.step("a banked raise shows in the dialog, and an automatic success draws no die", async () => {
    await (await open(gm, hero, "Bank raises", "Combat")).getByLabel("Source").fill("Old map");
    await dialogOf(gm).locator("[type=submit]").click();
    await valueOf(gm, hero, "bank.length").toBe(1);
    const dialog = await open(gm, hero, "Folklore");
    await expect(dialog.getByLabel("Old map +1")).not.toBeChecked();
    const card = await posting(gm, () => dialog.getByRole("button", { name: "Automatic success" }).click());
    await expect(card.on(gm).locator(".q-total")).toHaveText("15");
    await expect(card.on(gm).locator(".q-die")).toHaveCount(0);
  });

  await test.step("the dialog of an opposition follows a change of mind", async () => {
    const dialog = await open(gm, hero, "Opposition");
    await pip(dialog, "inspirations", 3);
    await dialog.getByLabel("Free raises turned into effects").selectOption("3");
    await dialog.getByLabel("Talent or Vertu").selectOption("faith");
    await expect(dialog.locator(".q-warning")).toContainText("0 left");
    await expect(dialog.locator("[name=inspirations]:enabled")).toHaveCount(1);
    await dialog.getByLabel("Talent or Vertu").selectOption("courage");
    await expect(dialog.locator(".q-warning")).toHaveCount(0);
    await pip(dialog, "inspirations", 1);
    await expect(dialog.getByLabel("Free raises turned into effects").locator(":checked")).toHaveText("1");
    await expect((await submit(gm, 5)).on(gm).locator(".q-total")).toHaveText("13");
  });

  await test.step("the Chant is rolled from its tab", async () => {
    await gm.update(hero, { "system.chant.gravity": { score: 5, awakening: 3 } });
    const sheet = await gm.openSheet(hero);
    await sheet.getByRole("button", { name: "The Chant" }).click();
    await sheet.getByRole("group", { name: "Gravity" }).getByRole("button", { name: "Awakening" }).click();
    await expect((await submit(gm, 7)).on(gm).locator(".q-total")).toHaveText("15");
  });

  await test.step("Destin denies a death from the header", async () => {
    await gm.update(hero, { "system.wounds": 40 });
    const sheet = await gm.openSheet(hero);
    await sheet.getByRole("button", { name: "Deny death" }).click();
    await statusesOf(gm, hero).toEqual(["fatal"]);
    await expect(sheet.getByRole("button", { name: "Stay conscious" })).toBeVisible();
    await gm.closeWindows();
  });

  await test.step("a shot between unlinked tokens, with every kind of raise, is stored in 2 KB", async () => {
    const captain = await gm.placeToken(await gm.importActor(PACK, "captain"), { metres: 40 });
    const raider = await gm.placeToken(await gm.importActor(PACK, "raider"), { name: "Raider A" });
    await gm.target(captain.token);
    await pip(await open(gm, hero, "Puissance"), "raises", 1);
    await submit(gm, 2);
    await gm.target(raider.token);
    const dialog = await open(gm, captain.actor, "Impulseur pistol");
    await expect(dialog).toContainText("Failed Exploit: 1 free");
    await pip(dialog, "raises", 1);
    await pip(dialog, "inspirations", 1);
    const shot = await submit(gm, 10, 4);
    await expect(shot.on(gm)).toContainText("Against 30");
    const parry = shot.on(gm).getByRole("button", { name: "Parry" });
    await expect(parry).toContainText("suitable shield");
    await expect(parry).toBeDisabled();
    const bytes = await gm.page.evaluate(
      () => new Blob([JSON.stringify(game.messages.contents.at(-1).toObject())]).size,
    );
    expect(bytes).toBeLessThan(2000);
  });

  await test.step("the world's house rules reach a new character", async () => {
    const rules = { destiny: 3, inspirationsPerVirtue: 2, levelPoints: 4 };
    await gm.page.evaluate(async (value) => void (await game.settings.set("quatuor", "lossRules", value)), rules);
    const fresh = await gm.createActor({ type: "lossCharacter", name: "Bea" });
    expect(await gm.read(fresh, "system")).toMatchObject({ destiny: 3, inspirations: { honour: 10 } });
    await valueOf(gm, fresh, "health.max").toBe(16);
  });
});

test("an NPC fights from its first tab, and a Talent added to its Combat list starts on Puissance", async ({
  createWorld,
}) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const captain = await gm.importActor(PACK, "captain");
  const count = await gm.read<number>(captain, "items.size");
  const sheet = await gm.openSheet(captain);
  for (const text of ["Courage", "Cutlass", "Breastplate", "Vigilance", "Fatal", "Damage modifier"]) {
    await expect(sheet.getByText(text, { exact: true })).toBeInViewport({ ratio: 1 });
  }
  await sheet.locator(".q-mode").click();
  await sheet.locator(".q-nav button", { hasText: "Talents" }).click();
  await sheet
    .locator(".q-list", { hasText: "Melee weapons" })
    .locator("[data-do=addItem]")
    .click({ modifiers: ["Shift"] });
  await expect
    .poll(() => gm.read(captain, `items.contents.${count}._source.system`))
    .toMatchObject({ category: "combat", trait: "strength" });
});
