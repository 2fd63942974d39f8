import { expect, test } from "../support/table.ts";
import { ACTORS, button, card, dialogOf, expectValue, SHIFT, submit } from "./scene.ts";

const parangon = (obscur: number) => ({
  type: "chiaroscuroCharacter",
  name: "Livia",
  owners: ["player1"],
  system: { characteristics: { acuite: 4 }, aspect: { clair: 5, obscur } },
  items: [{ type: "chiaroscuroSkill", name: "Observation", system: { rank: 5, characteristic: "acuite" } }],
});

test("C3 C5 a Parangon's failure is turned by an Obscur point, then undone, with no GM online", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const hero = await gm.createActor(parangon(1));
  await gm.leave();
  const sheet = await player.openSheet(hero);

  await button(sheet, "Observation").click();
  await button(dialogOf(player), /Very hard/).click();
  await expect(dialogOf(player).locator(".q-odds")).toContainText("25.8%");
  await expect(dialogOf(player).locator(".q-ladder")).toContainText("85.4%");
  await submit(player, 1, 2, 3, 6);
  const rolled = card(player, "Observation");
  await expect(rolled.locator(".q-die")).toHaveText([/1→3/, /2→3/, "3", "6"]);
  await expect(rolled.locator(".q-total")).toHaveText("19");
  await expect(rolled).toContainText("turns the failure");

  await button(rolled, /Obscur Aspect/).dblclick();
  await expect(rolled.locator(".q-verdict")).toHaveText("Success");
  await expect(sheet).toContainText("Leans 1 towards Obscur");
  await player.reload();
  await expect(rolled.locator(".q-total")).toHaveText("23");
  await expectValue(player, hero, "aspect", { clair: 5, obscur: 0 });
  const stored = await player.page.evaluate(() => {
    const message = game.messages.contents.at(-1);
    return { roll: message.rolls[0].constructor.name, total: message.rolls[0].total };
  });
  expect(stored).toMatchObject({ roll: "ChiaroscuroRoll", total: 19 });

  await button(rolled, "Undo").click();
  await expect(rolled.locator(".q-verdict")).toHaveText("Failure");
  await player.reload();
  await expect(rolled.locator(".q-total")).toHaveText("19");
  await expectValue(player, hero, "aspect.obscur", 1);
  await expectValue(player, hero, "spent.obscur", 0);
});

test("C5 C6 an empty pool is refused, a useless point is confirmed, and a correction refunds", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const hero = await gm.createActor(parangon(0));
  const sheet = await player.openSheet(hero);

  await button(sheet, "Observation").click(SHIFT);
  await button(card(player, "Observation"), /Obscur Aspect/).click({ force: true });
  await expect.poll(() => player.notifications()).toContain("No point of Obscur Aspect left.");

  await player.queueDice(1);
  await button(sheet, "Aura").click(SHIFT);
  await button(card(player, "Aura"), /Clair Aspect/).click();
  await expect(dialogOf(player)).toContainText("would not be enough");
  await button(dialogOf(player), "Cancel").click();

  await player.queueDice(4);
  await button(sheet, "Vigueur").click(SHIFT);
  await button(card(player, "Vigueur"), /Clair Aspect/).click();
  await expectValue(gm, hero, "aspect", { clair: 4, obscur: 0 });
  await button(card(gm, "Vigueur"), "Correct").click();
  await dialogOf(gm).getByLabel("Difficulty").fill("7");
  await submit(gm);
  await expectValue(player, hero, "aspect.clair", 5);
  await expect(card(player, "Vigueur").locator(".q-verdict")).toHaveText("Success");

  await gm.page.evaluate(() => game.settings.set("quatuor", "chiaroscuroRules", { aspectReturn: 2 }));
  await player.page.waitForFunction(() => game.settings.get("quatuor", "chiaroscuroRules").aspectReturn === 2);
  await player.queueDice(4, 2);
  await button(sheet, "Intellect").click(SHIFT);
  await button(card(player, "Intellect"), /Clair Aspect/).click();
  await expect(card(player, "Intellect")).toContainText("then returns (d6: 2)");
  await expectValue(player, hero, "spent.clair", 1);
  await expectValue(player, hero, "aspect.clair", 5);
});

test("C5 a hidden difficulty shows neither odds nor advice", async ({ createWorld }) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const hero = await gm.importActor(ACTORS, "ysaure", ["player1"]);
  await player.read(hero, "name");
  await player.page.evaluate(
    (uuid) => void game.system.api.roll(uuid, "vigilance", { difficulty: 13, hidden: true }),
    hero,
  );
  await expect(dialogOf(player)).toContainText("2d6");
  await expect(dialogOf(player)).not.toContainText(/%|13/);
  await submit(player, 3, 3);
  await button(card(gm, "Vigilance"), "Offer a spend").click();
  const veiled = card(player, "Vigilance").locator(".q-root");
  await expect(button(veiled, /Obscur Aspect/)).toBeVisible();
  await expect(veiled).not.toContainText(/13|Failure|failure|enough/);
});

test("C1 C16 a character is built from nothing, in French, and rolls", async ({ createWorld }) => {
  const table = await createWorld({ game: "chiaroscuro", language: "fr" });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const hero = await gm.createActor({ type: "chiaroscuroCharacter", name: "Néo", owners: ["player1"] });
  const sheet = await player.openSheet(hero);
  const step = sheet.locator(".q-step");
  const type = async (label: string, text: string) => {
    await step.getByLabel(label).fill(text);
    await player.page.keyboard.press("Tab");
  };
  await type("Agilité", "6");
  await expect(step).toContainText("une caractéristique va de 1 à 5");
  await type("Agilité", "5");
  await expect(step.locator(".q-warning")).toHaveCount(0);
  await button(step, "Étape suivante").click();
  await step.locator(".q-item", { hasText: "Furtivité" }).getByLabel("Rang").selectOption("Expert");
  await button(step, "Étape suivante").click();
  await type("Aspect Clair", "2");
  await button(step, "Étape suivante").click();
  await player.queueDice(4);
  await button(step, "Tirer le signe").click();
  await expectValue(player, hero, "sign.characteristic", "agilite");
  await button(step, "Étape suivante").click();
  await button(step, /Ajouter.*Arcane/).click();
  const arcane = player.page.locator(".q-item-sheet");
  await arcane.getByLabel("Compétence").selectOption("Furtivité");
  await expect(step).toContainText("Furtivité +1");
  await player.closeWindows();
  await player.openSheet(hero);
  await button(sheet, "Terminer la création").click();

  await button(sheet, "Furtivité").click();
  await dialogOf(player).getByLabel("Arcane +1").check();
  await submit(player, 1, 1, 2);
  await expect(card(gm, "Furtivité").locator(".q-total")).toHaveText("10");
  await expect(card(player, "Furtivité").locator(".q-verdict")).toHaveText("Réussite");
});
