import { expect, test } from "../support/table.ts";
import { ACTORS, addItem, button, card, dialogOf, expectValue, openTab, row, submit } from "./scene.ts";

test("C4 C11 C16 a private message mode withholds no initiative or sign, and a secret invents no difficulty", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const hero = await gm.importActor(ACTORS, "ysaure", ["player1"]);
  await gm.update(hero, { "system.sign.characteristic": "" });
  await gm.startCombat([(await gm.placeToken(hero)).token]);
  await player.setMode("blind");

  const sheet = await player.openSheet(hero);
  await button(sheet, "Initiative").click();
  await expect(button(card(player, "Initiative"), /Clair Aspect/)).toBeVisible();
  await player.queueDice(1);
  await button(sheet, "Draw the sign").click();
  await expectValue(gm, hero, "sign.characteristic", "intellect");

  await player.page.evaluate(
    async (uuid) => void (await game.system.api.roll(uuid, "vigilance", { hidden: true, skipDialog: true })),
    hero,
  );
  await expect(card(gm, "Vigilance").locator(".q-total")).toBeVisible();
  await expect(card(gm, "Vigilance").locator(".q-verdict")).toHaveCount(0);
});

test("C12 C15 Vitalité follows its base, and deleted lore is refunded", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "chiaroscuro" })).join("gm");
  const foe = await gm.createActor({ type: "chiaroscuroNpc", name: "Ogre" });
  for (const [change, value] of [
    [{ vitality: 40 }, 40],
    [{ health: { value: 30 } }, 30],
    [{ vitality: 45 }, 30],
    [{ vitality: 22 }, 22],
    [{ vitality: 35, health: { value: 12 } }, 12],
  ] as const) {
    await gm.update(foe, { system: change });
    await expectValue(gm, foe, "health.value", value);
  }

  const hero = await gm.importActor(ACTORS, "ysaure");
  const mystere = await addItem(gm, hero, "briseSilencieuse");
  await gm.update(hero, { "system.experience": [{ id: "earned", label: "", amount: 10, refund: [] }] });
  const sheet = await openTab(gm, hero, "Lore and magic");
  await button(row(sheet, "Silent Breeze"), "Study").click();
  await dialogOf(gm).getByLabel("Price").fill("6");
  await dialogOf(gm).getByLabel("Teacher").fill("Old Marco");
  await submit(gm);
  await expectValue(gm, hero, "experienceLeft", 4);
  await gm.delete(mystere);
  await button(sheet.locator(".q-nav"), "Log").click();
  await button(row(sheet, "Silent Breeze"), "Refund").click();
  await expectValue(gm, hero, "experienceLeft", 10);
});
