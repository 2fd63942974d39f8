import { expect, test } from "../support/table.ts";
import { ACTORS, button, card, dialogOf, expectValue, gather, SHIFT, submit } from "./scene.ts";

test("five players fight six unlinked copies of one NPC, one hidden and one deleted", async ({ createWorld }) => {
  test.slow();
  const table = await createWorld({ game: "chiaroscuro" });
  const gm = await table.join("gm");
  const base = await gm.importActor(ACTORS, "cutthroat");
  const foes = [];
  for (const n of [1, 2, 3, 4, 5, 6]) foes.push(await gm.placeToken(base, { name: `Thug ${n}`, hidden: n === 6 }));
  const party = [];
  for (const [index, name] of (["player1", "player2", "player3", "player4", "player5"] as const).entries()) {
    const hero = await gm.importActor(ACTORS, "bastien", [name]);
    const { token } = await gm.placeToken(hero, { name: `Hero ${index + 1}` });
    const foe = foes[index];
    if (foe) party.push({ seat: await table.join(name), hero, token, foe });
  }
  await gm.startCombat([...party, ...foes].map(({ token }) => token));
  await gm.page.evaluate(async () => void (await game.combat.rollAll()));
  await expect(gm.messages).toHaveCount(11);

  for (const [index, { seat, hero, foe }] of party.entries()) {
    await seat.target(foe.token);
    await seat.queueDice(4, 4, 4, 4, index + 1, 1);
    await button(await seat.openSheet(hero), "Sword").click(SHIFT);
    await expect(card(gm, "Attack")).toContainText(`Thug ${index + 1}`);
    if (index === 4) {
      await gm.delete(foe.token);
      await expect(button(card(gm, "Attack"), /^Defend/)).toHaveAttribute("aria-disabled", "true");
      await button(card(gm, "Attack"), "Do not defend").click();
      await expect(card(seat, "Attack")).toContainText("no defence");
      continue;
    }
    await button(card(gm, "Attack"), "Defend").click(SHIFT);
    await button(card(seat, "Attack"), "Roll damage").click();
    await expect(card(gm, "Damage")).toContainText(`Thug ${index + 1}`);
    await expect(button(card(seat, "Damage"), /Apply/)).toHaveCount(0);
    await button(card(gm, "Damage"), /Apply/).click();
    await expectValue(seat, foe.actor, "health.value", 22 - (index + 2 + 5 - 3));
    await expect(card(seat, "Defence").locator(".q-total")).toBeVisible();
    await expect(card(seat, "Defence").locator(".q-sum")).toHaveCount(0);
  }

  await expectValue(gm, base, "health.value", 22);
  for (const { seat } of party) {
    await expect((await seat.showTab("combat")).locator(".q-turn")).toHaveCount(9);
    expect(await seat.page.locator("body").innerHTML()).not.toContain("Thug 6");
  }
});

test("C9 an attack against a difficulty, and a defender who accepts a tie", async ({ createWorld }) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const { gm, one, two, hero, ally } = await gather(table, "ysaure", "bastien");
  const sheet = await one.openSheet(hero);

  await button(sheet, "Dagger").click();
  await button(dialogOf(one), /Average/).click();
  await submit(one, 1, 1);
  await expect(card(one, "Attack").locator(".q-verdict")).toHaveText("Failure");
  await expect(button(card(one, "Attack"), /Roll damage/)).toHaveCount(0);
  await button(card(one, "Attack"), /Clair Aspect/).click();
  await button(card(one, "Attack"), "Roll damage").click();
  await dialogOf(one).getByLabel("Bastien").check();
  await submit(one, 1);
  await button(card(two, "Damage"), /Apply.*0/).click();
  await expect(card(one, "Damage")).toContainText("armour 6");

  await one.queueDice(3, 3, 6);
  await button(sheet, "Dagger").click(SHIFT);
  await expect(two.lastMessage).toContainText("Attack");
  await two.queueDice(1, 1, 2, 2);
  await button(two.lastMessage, "Defend").click(SHIFT);
  await expect(card(one, "Attack")).toContainText("defence 11 · The blow lands");
  await button(card(two, "Attack"), "Accept the result").click();
  await expect(button(card(two, "Defence"), /Aspect/)).toHaveCount(0);
  await expect(button(card(one, "Attack"), /Roll damage/)).not.toHaveAttribute("aria-disabled");
  await button(card(one, "Attack"), "Roll damage").click();
  await button(two.lastMessage, /Apply.*2/).click();
  await expectValue(gm, ally, "health.value", 28);

  await button(card(gm, "Damage"), "Correct").click();
  await dialogOf(gm).getByLabel("Modifier").fill("+3");
  await submit(gm);
  await expectValue(gm, ally, "health.value", 30);
  await expect(button(card(two, "Damage"), /Apply.*5/)).toBeVisible();
});
