import { SWEEP } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { ACTORS, addItem, button, card, dialogOf, expectValue, row, SHIFT, showTab, submit } from "./scene.ts";

test("a character is built from nothing, in French, and rolls", async ({ createWorld }) => {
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
  await expect(step.locator("[data-key=counters]")).toContainText("Caractéristiques 26");
  await player.queueDice(4);
  await button(step, "Tirer le signe").click();
  await expectValue(player, hero, "sign.characteristic", "agilite");
  await button(step, "Étape suivante").click();
  await step.locator(".q-item", { hasText: "Furtivité" }).getByLabel("Rang").selectOption("Expert");
  await button(step, "Étape suivante").click();
  await type("Aspect Clair", "2");
  await button(step, /Ajouter.*Arcane/).click();
  await player.page.getByRole("option", { name: "Créer de toutes pièces" }).click();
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

test(
  "the sheet's buttons use potions, cast, buy and learn lore, and bind a Séraphin",
  SWEEP,
  async ({ createWorld }) => {
    const table = await createWorld({ game: "chiaroscuro" });
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    const hero = await gm.importActor(ACTORS, "orsola", ["player1"]);
    const ally = await gm.importActor(ACTORS, "ysaure", ["player2"]);
    for (const slug of ["potion", "furtivite", "briseSilencieuse"]) await addItem(gm, hero, slug);
    await gm.update(hero, {
      "system.health.value": 19,
      "system.experience": [{ id: "earned", label: "", amount: 10, refund: [] }],
    });
    const sheet = await player.openSheet(hero);

    await test.step("a Glyphe's dialog shows each degree, and its item the Glyphe", async () => {
      await showTab(sheet, "Magic and gear");
      await button(sheet, "Glyphe of Glimmer").click();
      await expect(dialogOf(player).locator(".q-pips small")).toHaveText(["13 · 74.1%", "16 · 37.5%", "22 · 0.5%"]);
      await dialogOf(player).getByRole("radio", { name: "Avancé" }).check();
      await dialogOf(player).getByLabel("Item to enchant").selectOption("Dark lantern");
      await submit(player, 4, 4, 4);
      await expect(row(sheet, "Dark lantern")).toContainText("Glyphe of Glimmer (Avancé)");
      await button(player.lastMessage, "Undo").click();
      await expect(row(sheet, "Dark lantern")).not.toContainText("Glimmer");
    });

    await test.step("a potion is drunk, brewed and handed over", async () => {
      const potion = row(sheet, "potion");
      await button(potion, "Drink").click();
      await expect(button(potion, "Drink")).toHaveAttribute("aria-disabled", "true");
      await button(potion, "Brew").click();
      await submit(player);
      await expect(potion).toContainText("×1");
      await expect(button(potion, "Brew")).toHaveAttribute("aria-disabled", "true");
      await expect(button(potion, "Waive the wait")).toHaveCount(0);
      const gmSheet = await gm.openSheet(hero);
      await showTab(gmSheet, "Magic and gear");
      await button(row(gmSheet, "potion"), "Waive the wait").click();
      await expect(button(potion, "Brew")).not.toHaveAttribute("aria-disabled", "true");
      await gm.closeWindows();
      await button(potion, "Give").click();
      await dialogOf(player).getByLabel("Ysaure").check();
      await submit(player);
      await expect(potion).toContainText("×0");
      const allySheet = await gm.openSheet(ally);
      await showTab(allySheet, "Magic and gear");
      await expect(row(allySheet, "potion")).toContainText("×1");
      await gm.closeWindows();
    });

    await test.step("a Mystère is bought and learnt, and its skill recalls the compendium's text", async () => {
      await showTab(sheet, "Magic and gear");
      await button(row(sheet, "Silent Breeze"), "Study").click();
      await dialogOf(player).getByLabel("Price").fill("6");
      await expect(dialogOf(player)).toContainText("Teacher: fill this in");
      await dialogOf(player).getByLabel("Teacher").fill("Old Marco");
      await submit(player);
      await expectValue(player, hero, "experienceLeft", 4);
      await button(sheet, "Learning roll").click();
      await dialogOf(player).getByLabel("Difficulty").fill("5");
      await submit(player, 6);
      await expect(card(player, "Learning").locator(".q-verdict")).toHaveText("Learnt");
      await showTab(sheet, "Character");
      await button(sheet, "Stealth").click(SHIFT);
      await expect(card(player, "Stealth")).toContainText("Stay silent without slowing down.");
    });

    await test.step("a point of Aspect is bought, then refunded from the ledger", async () => {
      await showTab(sheet, "Experience");
      await sheet.getByText("Aspect points").click();
      await button(sheet, "Buy Obscur Aspect: price to enter").click();
      await dialogOf(player).getByLabel("Price").fill("3");
      await submit(player);
      await expectValue(player, hero, "experienceLeft", 1);
      await button(row(sheet, "Obscur Aspect → 3"), "Refund").click();
      await expectValue(player, hero, "experienceLeft", 4);
    });

    await test.step("a Séraphin goes to its summoner's player, and to no other", async () => {
      const seraphin = await gm.importActor(ACTORS, "seraphin");
      await button(await gm.openSheet(seraphin), "Summoner").click();
      await dialogOf(gm).getByLabel("Summoner").selectOption("Orsola Brumaire");
      await submit(gm);
      await expect.poll(() => player.read(seraphin, "isOwner")).toBe(true);
      await expectValue(gm, seraphin, "summoner", hero);
      const owners = await gm.page.evaluate((uuid) => {
        const players = game.users.filter((user) => !user.isGM);
        return players.filter((user) => fromUuidSync(uuid).testUserPermission(user, "OWNER")).length;
      }, seraphin);
      expect(owners).toBe(1);
    });

    await test.step("Vitalité follows an edit of its base, and the token's status follows Vitalité", async () => {
      await gm.update(ally, { system: { vitality: 40 } });
      await expectValue(gm, ally, "health.value", 40);
      await gm.update(ally, { "system.health.value": -2 });
      await expect.poll(() => gm.page.evaluate((uuid) => [...fromUuidSync(uuid).statuses], ally)).toEqual(["coma"]);
    });
  },
);

test("an NPC's first tab holds all that a fight needs, unscrolled, and edits it", async ({ createWorld }, testInfo) => {
  const gm = await (await createWorld({ game: "chiaroscuro", language: "fr" })).join("gm");
  const npc = await gm.importActor(ACTORS, "bravo");
  await addItem(gm, npc, "souffleDeGivre");
  const sheet = await gm.openSheet(npc);
  const pane = sheet.locator(".q-pane-main");
  const hiddenHeight = () => pane.evaluate((element) => element.scrollHeight - element.clientHeight);
  await expect(pane.locator(".q-chi-scores .q-score")).toHaveCount(8);
  const titles = ["Armes", "Armures", "Équipement", "Compétences", "Mystères", "Pouvoirs"];
  await expect(pane.locator(".q-box-head")).toHaveText(titles);
  await gm.page.screenshot({ path: testInfo.outputPath("npc.png") });
  expect(await hiddenHeight()).toBe(0);

  await sheet.locator("[data-show=mode]").click();
  await pane.locator('[name$="characteristics.vigueur"]').fill("6");
  await gm.page.keyboard.press("Tab");
  await expectValue(gm, npc, "characteristics.vigueur", 6);
  await gm.page.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
  await gm.page.screenshot({ path: testInfo.outputPath("npc-edit.png") });
});
