import { GAME_IDS } from "../support/games.ts";
import { entryFor } from "../support/per-game.ts";
import { importCast, itemOf, roll, skillOf } from "../browser/support/cast.ts";
import { expect, test } from "../browser/support/table.ts";
import { LOOKS, place, seedDice, shoot } from "./camera.ts";

/** For each game: which sample, which skill, the roll on the second card and the one in the open dialog. */
const SCENES = {
  chiaroscuro: { hero: 3, skill: "furtivite", rolled: { difficulty: 16 }, declared: { difficulty: 13 } },
  nadir: { hero: 2, skill: "riding", rolled: { modifier: -4 }, declared: { modifier: -2 } },
  prophecy: {
    hero: 0,
    skill: "swimming",
    rolled: { declare: { tendencies: true } },
    declared: { declare: { mastery: 1 } },
  },
  loss: { hero: 3, skill: "athletics", rolled: { declare: { raises: 1 } }, declared: { declare: { raises: 1 } } },
};

for (const look of LOOKS) {
  for (const id of GAME_IDS) {
    test(`${id} ${look.language}`, async ({ createWorld }) => {
      const table = await createWorld({ game: id, ...look });
      const gm = await table.join("gm");
      const { heroes, foes } = await importCast(gm, id, Array(4).fill(["player1"]));
      const {
        hero: index,
        skill,
        rolled,
        declared,
      } = entryFor(id, SCENES, "SCENES of test/screenshots/screenshots.spec.ts");
      const hero = heroes[index];
      const [, foe] = [await gm.placeToken(hero), await gm.placeToken(foes[1], { metres: 1 })];
      const player = await table.join("player1");
      await player.page.setViewportSize({ width: 1680, height: 860 });
      await seedDice(player, 424242);
      await player.target(foe.token);
      await roll(player, hero, await itemOf(player, hero, "Weapon"));
      await player.target();
      await roll(player, hero, skill, rolled);
      await expect(player.messages).toHaveCount(2);
      await place(await player.openSheet(hero), { left: 10, top: 48 });
      await player.page.evaluate(({ hero, skill, declared }) => void game.system.api.roll(hero, skill, declared), {
        hero,
        skill,
        declared,
      });
      const dialog = player.page.locator(".q-dialog");
      await expect(dialog.locator(".q-odds")).toBeVisible();
      await place(dialog, { left: 903, top: 48 });
      // While a dialog is open, the strip lies behind the sheet, where only a corner of it would show.
      await player.page.addStyleTag({ content: ".q-strip { visibility: hidden }" });
      await shoot(player, `${id}.${look.language}`);
    });
  }

  test(`first launch ${look.language}`, async ({ createWorld }) => {
    const gm = await (await createWorld(look)).join("gm");
    await gm.window.getByRole("radio", { name: "Prophecy" }).check();
    await expect(gm.window.locator(".q-heading")).toBeVisible();
    await shoot(gm, `first-launch.${look.language}`, gm.window);
  });

  test(`creation ${look.language}`, async ({ createWorld }) => {
    const gm = await (await createWorld({ game: "nadir", ...look })).join("gm");
    const sheet = await gm.openSheet(await gm.createActor({ type: "nadirCharacter", name: "Riwal" }));
    await shoot(gm, `creation.${look.language}`, sheet);
  });

  test(`panel and tracker ${look.language}`, async ({ createWorld }) => {
    const gm = await (await createWorld({ game: "prophecy", ...look })).join("gm");
    await gm.page.setViewportSize({ width: 1680, height: 860 });
    const { heroes, foes } = await importCast(gm, "prophecy");
    await seedDice(gm, 424242);
    await roll(gm, heroes[0], await skillOf(gm, heroes[0]), { declare: { mastery: 2 } });
    await gm.update(heroes[1], { "system.wounds": { scratch: 2, light: 1 } });
    const tokens: string[] = [];
    for (const actor of [...heroes.slice(0, 2), foes[0]]) tokens.push((await gm.placeToken(actor)).token);
    await gm.startCombat(tokens);
    await gm.page.evaluate(async () => {
      await game.combat.rollAll();
      await game.system.api.openPanel();
    });
    await gm.window.getByRole("checkbox").last().uncheck();
    await gm.showTab("combat");
    await expect(gm.tracker.locator("[aria-current]")).toBeVisible();
    await expect(gm.window.locator(".q-member.q-muted")).toBeVisible();
    await place(gm.window, { left: 10, top: 48 });
    await shoot(gm, `panel.${look.language}`);
  });
}
