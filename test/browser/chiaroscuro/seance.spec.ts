import { expect, test } from "../support/table.ts";
import {
  ACTORS,
  addItem,
  button,
  card,
  clickClock,
  dialogOf,
  expectValue,
  gather,
  openTab,
  row,
  SHIFT,
  submit,
} from "./scene.ts";

test("a GM and two players play a séance", async ({ createWorld }) => {
  test.slow();
  const table = await createWorld({ game: "chiaroscuro" });
  const { gm, one, two, hero, ally } = await gather(table, "ysaure", "orsola");
  const mystere = await addItem(gm, hero, "briseSilencieuse");
  await addItem(gm, ally, "potion");

  await test.step("C16 the horoscope", async () => {
    await gm.queueDice(1, 6);
    await clickClock(gm, "Open the séance");
    await expect(card(one, "Horoscope").locator(".q-sides li")).toHaveText([
      /Orsola.*Intellect −1/,
      /Ysaure.*Agilité \+1/,
    ]);
    await expectValue(one, hero, "horoscope", 1);
  });

  await test.step("C7 Furtivité with two Arcanes", async () => {
    await button(await one.openSheet(hero), "Stealth").click();
    await dialogOf(one).getByLabel("Cobblestone Prowler +2").check();
    await dialogOf(one).getByLabel("Midnight Shadow +1").check();
    await expect(dialogOf(one)).not.toContainText("Silent Breeze");
    await submit(one, 1, 2, 3, 4);
    await expect(card(two, "Stealth").locator(".q-total")).toHaveText("19");
  });

  await test.step("C11 an initiative reordered by Aspect", async () => {
    await gm.closeWindows();
    await gm.update(ally, { "system.adjustments.initiative": 2 });
    await gm.startCombat([(await gm.placeToken(hero)).token, (await gm.placeToken(ally)).token]);
    for (const [seat, face] of [
      [one, 1],
      [two, 6],
    ] as const) {
      await seat.queueDice(face);
      await button(await seat.showTab("combat"), "Roll initiative").click();
      await seat.showTab("chat");
    }
    const turns = (await gm.showTab("combat")).locator(".q-turn");
    await expect(turns).toHaveText([/13\s+Orsola/, /11\s+Ysaure/]);
    const own = one.messages.filter({ hasText: "Initiative" }).filter({ hasText: "Ysaure" });
    await button(own, /Obscur Aspect/).click();
    await expect(turns).toHaveText([/15\s+Ysaure/, /13\s+Orsola/]);
    await expect(button(own, /Clair Aspect/)).toHaveCount(0);
    await button(await one.showTab("combat"), "End turn").click();
    await expect(turns.nth(1)).toHaveAttribute("aria-current", "true");
    await Promise.all([one.showTab("chat"), gm.showTab("chat")]);
  });

  await test.step("C9 C10 a hit, doubled, reduced by armour, applied and undone", async () => {
    await addItem(gm, ally, "leather");
    await button(await one.openSheet(hero), "Bow").click();
    await dialogOf(one).getByLabel("Orsola").check();
    await submit(one, 2, 2, 2);
    await button(card(two, "Attack"), "Defend").click();
    await expect(dialogOf(two)).toContainText("To reach 11");
    await submit(two, 4, 4);
    await expect(card(one, "Attack")).toContainText("defence 10 · The blow lands");
    await expect(button(card(one, "Attack"), /Roll damage/)).toHaveAttribute("aria-disabled", "true");
    await button(card(two, "Defence"), /Clair Aspect/).click();
    await expect(card(one, "Attack")).toContainText("defence 12 · The blow is stopped");
    await button(card(one, "Attack"), /Obscur Aspect/).click();
    await expect(card(two, "Defence").locator(".q-verdict")).toHaveText("The blow lands");

    await one.queueDice(3, 4);
    await button(card(one, "Attack"), "Roll damage").click();
    await button(card(one, "Damage"), /Obscur Aspect/).click();
    await button(card(two, "Damage"), /Apply.*12/).click();
    await expectValue(one, ally, "health.value", 13);
    await expectValue(one, hero, "aspect", { clair: 2, obscur: 0 });
    await button(card(two, "Damage"), "Undo").click();
    await expectValue(one, ally, "health.value", 25);
    await button(card(two, "Damage"), /Apply/).click();
    await expectValue(two, ally, "penalty.value", -2);
  });

  await test.step("C13 a potion is drunk, brewed and handed over", async () => {
    const potion = row(await openTab(two, ally, "Gear"), "potion");
    await button(potion, "Drink").click();
    await expectValue(two, ally, "health.value", 19);
    await expect(button(potion, "Drink")).toHaveAttribute("aria-disabled", "true");
    await button(potion, "Brew").click();
    await submit(two);
    await expectValue(two, ally, "health.value", 13);
    await button(potion, "Give").click();
    await dialogOf(two).getByLabel("Ysaure").check();
    await submit(two);
    await expect(potion).toContainText("×0");
    const received = row(await openTab(one, hero, "Gear"), "potion");
    await button(received, "Drink").click();
    await expect.poll(() => one.notifications()).toContain("Vitalité is already at its maximum.");
    await expect(received).toContainText("×1");
  });

  await test.step("C14 a Supérieur spell", async () => {
    await button(await openTab(two, ally, "Lore and magic"), "Breath of Frost").click();
    await expect(dialogOf(two).locator(".q-pips small")).toHaveText(["13 · 84.1%", "16 · 55.6%", "22 · 5.4%"]);
    await dialogOf(two).getByRole("radio", { name: "Supérieur" }).check();
    await submit(two, 5, 5, 5, 5);
    await expect(card(gm, "Breath of Frost")).toContainText("A bridge of ice");
  });

  await test.step("C8 C15 a Mystère is learnt at the second try", async () => {
    await gm.update(hero, { "system.experience": [{ id: "earned", label: "", amount: 10, refund: [] }] });
    const sheet = await openTab(one, hero, "Lore and magic");
    await button(row(sheet, "Silent Breeze"), "Study").click();
    await dialogOf(one).getByLabel("Price").fill("6");
    await expect(dialogOf(one)).toContainText("needs a teacher");
    await dialogOf(one).getByLabel("Teacher").fill("Old Marco");
    await submit(one);
    for (const [face, verdict] of [
      [1, "Not yet: try again"],
      [5, "Learnt"],
    ] as const) {
      await button(sheet, "Learning roll").click();
      await button(dialogOf(one), /Very hard/).click();
      await submit(one, face, face, face, face);
      await expect(card(one, "Learning").locator(".q-verdict")).toHaveText(verdict);
    }
    await expectValue(one, mystere, "learnt", true);
    await expectValue(one, hero, "experienceLeft", 4);
    await button(await openTab(one, hero, "Character"), "Stealth").click(SHIFT);
    await expect(card(one, "Stealth")).toContainText("Stay silent without slowing down.");
  });

  await test.step("C17 a Chance roll takes the horoscope and no wound", async () => {
    await clickClock(gm, "Chance roll");
    await button(dialogOf(gm), /Uncertain/).click();
    await submit(gm);
    await two.queueDice(5);
    await button(two.lastMessage, "Try your luck").click();
    await expect(card(two, "Chance").locator(".q-total")).toHaveText("4");
    await expect(button(card(two, "Chance"), /Aspect/)).toHaveCount(0);
    await expect(gm.messages.nth(-2)).toContainText(/Orsola Brumaire\s+Success/);
    await clickClock(gm, "End of the séance");
    await expectValue(two, ally, "horoscope", 0);
  });
});

test("C14 C15 a Glyphe, a Séraphin, and purchases on the free axes", async ({ createWorld }) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const { gm, one, two, hero, ally } = await gather(table, "orsola", "anselme");

  await button(await openTab(one, hero, "Lore and magic"), "Glyphe of Glimmer").click();
  await dialogOf(one).getByLabel("Item to enchant").selectOption("Dark lantern");
  await submit(one, 4, 4, 4);
  const lantern = row(await openTab(one, hero, "Gear"), "Dark lantern");
  await expect(lantern).toContainText("Glyphe of Glimmer (Simple)");
  await button(one.lastMessage, "Undo").click();
  await expect(lantern).not.toContainText("Glimmer");

  const seraphin = await gm.importActor(ACTORS, "seraphin");
  await button(await gm.openSheet(seraphin), "Summoner").click();
  await dialogOf(gm).getByLabel("Summoner").selectOption("Brother Anselme");
  await submit(gm);
  await expect.poll(() => two.read(seraphin, "isOwner")).toBe(true);
  expect(await one.read(seraphin, "isOwner")).toBe(false);
  const sheet = await openTab(two, ally, "Lore and magic");
  await two.queueDice(3, 3, 3, 3);
  await button(sheet, "Call the Séraphin").click(SHIFT);
  await expect(card(one, "Call the Séraphin")).toContainText("Watching Séraphin answers the call.");

  await gm.update(ally, {
    "system.characteristics.intellect": 7,
    "system.experience": [{ id: "earned", label: "", amount: 10, refund: [] }],
  });
  await expect(sheet).toContainText("Experience: 10");
  const buy = async (axis: string, ware: string, price: string) => {
    await button(sheet, "Spend experience").click();
    await expect(dialogOf(two)).toContainText("stops at 7");
    await dialogOf(two).getByRole("radio", { name: axis }).check();
    await dialogOf(two).getByLabel("Purchase").selectOption(ware);
    await dialogOf(two).getByLabel("Price").fill(price);
    await submit(two);
  };
  await buy("Characteristic", "Aura → 5", "4");
  await expect(sheet).toContainText("Experience: 6");
  await buy("Aspect", "Obscur Aspect → 4", "2");
  await expect(sheet).toContainText("Experience: 4");
  await buy("Skill", "Invocation → Parangon I", "3");
  await expect(sheet).toContainText("Experience: 1");
  await expectValue(two, ally, "aspect.obscur", 4);
  await button(sheet.locator(".q-nav"), "Log").click();
  await button(row(sheet, "Aura → 5"), "Refund").click();
  await expectValue(two, ally, "characteristics.aura", 4);
  await expectValue(two, ally, "experienceLeft", 5);
});

test("C12 C13 coma stops a character, a friend's potion wakes it, and nothing heals the dead", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const { gm, one, two, hero, ally } = await gather(table, "ysaure", "anselme");
  const statuses = () => gm.page.evaluate((uuid) => [...fromUuidSync(uuid).statuses], hero);
  await gm.update(hero, { "system.health.value": -10 });
  await expect.poll(statuses).toEqual(["dead"]);
  await button(await openTab(two, ally, "Gear"), "Give").click();
  await dialogOf(two).getByLabel("Ysaure").check();
  await dialogOf(two).getByLabel("drink it at once").check();
  await expect(dialogOf(two)).toContainText("nothing brings them back");

  await gm.update(hero, { "system.health.value": -2 });
  await expect.poll(statuses).toEqual(["coma"]);
  await button(await one.openSheet(hero), "Stealth").click();
  await expect.poll(() => one.notifications()).toContain("This character is unconscious and cannot act.");
  await expectValue(two, hero, "health.value", -2);
  await submit(two);
  await expectValue(one, hero, "health.value", 4);
  await expect.poll(statuses).toEqual(["wounded"]);
});
