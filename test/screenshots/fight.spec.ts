import { itemOf, roll } from "../browser/support/cast.ts";
import { expect, test } from "../browser/support/table.ts";
import { LOOKS, place, shoot } from "./camera.ts";

const ACTORS = "quatuor.prophecy-actors";
const SETTINGS = { "quatuor.autoNpcs": true, "quatuor.prophecyRules": { weaponsParry: true } };
/** One d10 for each action of each fighter, so that the hero and the captain act first. */
const INITIATIVE = [10, 8, 3, 7, 5, 4, 2, 6, 2, 5, 3, 10, 6, 4];

for (const look of LOOKS) {
  test(`fight ${look.language}`, async ({ createWorld }) => {
    const table = await createWorld({ game: "prophecy", settings: SETTINGS, ...look });
    const gm = await table.join("gm");
    const hero = await gm.placeToken(await gm.importActor(ACTORS, "maelis", ["player1"]));
    const friend = await gm.placeToken(await gm.importActor(ACTORS, "tiercelin", ["player2"]));
    const brigands = await gm.importActor(ACTORS, "brigand");
    const brigand = await gm.placeToken(brigands, { metres: 1 });
    const otherBrigand = await gm.placeToken(brigands, { metres: 1 });
    const captain = await gm.placeToken(await gm.importActor(ACTORS, "renegade"), { metres: 1 });

    const player = await table.join("player1");
    await player.page.setViewportSize({ width: 1540, height: 830 });
    await gm.startCombat([hero, friend, brigand, otherBrigand, captain].map(({ token }) => token));
    await gm.queueDice(...INITIATIVE);
    await gm.page.evaluate(async () => void (await game.combat.rollAll()));

    // The hero wounds a brigand, whose dodge fails with no click from the GM.
    await gm.queueDice(2);
    await player.queueDice(8, 6, 4);
    await player.target(brigand.token);
    await roll(player, hero.actor, await itemOf(player, hero.actor, "Weapon"));
    await player.strip.locator("[data-offer^=damage]").click();
    await expect(player.lastMessage.locator(".q-settled")).toBeVisible();

    // The captain strikes back, and the player has to choose a defence.
    await gm.queueDice(6);
    await gm.target(hero.token);
    await roll(gm, captain.actor, await itemOf(gm, captain.actor, "Weapon"));
    await expect(player.strip.locator("[data-offer^=pass]")).toBeVisible();

    await place(await player.openSheet(hero.actor), { left: 10, top: 48, height: 572 });
    await shoot(player, `fight.${look.language}`);
  });
}
