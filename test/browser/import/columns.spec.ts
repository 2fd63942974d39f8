import { readFile } from "node:fs/promises";
import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";

/** In English, for a GM whose Foundry speaks French. */
const GUARDS = {
  chiaroscuro: "Name;Vigueur;Vitality;Skills;Weapons;Armor\nGarde;4;31;Dodge Expert;Gourdin (2d6);4",
  nadir: "Name;Vigueur;Skills;Weapons;Armor\nGarde;7;Dodge −1;Gourdin;1",
  prophecy: "Name;STR;Will;Luck;Fire;Skills;Weapons;Armor\nGarde;6;7;3;2;Dodge 4;Gourdin (STR x 2 + 3);5",
  loss: "Name;Courage;Esprit;Skills;Weapons;Armor\nGarde;7;5;Dodge 4;Gourdin (+2);2",
};

for (const id of GAME_IDS) {
  test(`${id}: an imported NPC attacks at once`, sweepUnless(id, "prophecy"), async ({ createWorld }) => {
    const gm = await (await createWorld({ game: id, language: "fr" })).join("gm");
    const guard = await gm.page.evaluate(
      async ({ text, as }) => {
        const [actor] = await game.system.api.importText(text, { as });
        await game.system.api.roll(actor, "Gourdin", { skipDialog: true });
        const reserves = actor.system.pools().filter(({ isReserve, max }) => isReserve && max > 0);
        return { names: actor.items.map(({ name }) => name), spent: reserves.filter(({ value, max }) => value < max) };
      },
      { text: entryFor(id, GUARDS, "GUARDS"), as: `${id}Npc` },
    );
    expect(guard).toEqual({ names: expect.arrayContaining(["Esquive", "Gourdin", "Armure"]), spent: [] });
    await expect(gm.lastMessage).toContainText("Gourdin");
  });

  test(`${id}: the compendium's NPCs, exported, come back whole`, sweepUnless(id, "nadir"), async ({ createWorld }) => {
    const gm = await (await createWorld({ game: id, language: "fr" })).join("gm");
    const type = `${id}Npc`;
    const stored = () =>
      gm.page.evaluate((type) => {
        const kept = ({ name, img, system, effects }) => ({
          name,
          img,
          system,
          effects: effects.map(({ flags }) => flags),
        });
        const sources = game.actors.filter((actor) => actor.type === type).map((actor) => actor.toObject());
        return sources.map((source) => ({
          ...kept(source),
          token: source.prototypeToken,
          items: source.items.map(kept),
        }));
      }, type);
    await gm.page.evaluate(
      async ({ id, type }) => {
        const packed = await game.packs.get(`quatuor.${id}-actors`).getDocuments();
        await Actor.createDocuments(packed.filter((actor) => actor.type === type).map((actor) => actor.toObject()));
      },
      { id, type },
    );
    const before = await stored();
    expect(before.length).toBeGreaterThan(0);

    await gm.showTab("actors");
    await gm.page.locator(".q-import-button:visible").click();
    await gm.window.locator(".q-nav [data-id=export]").click();
    await gm.window.locator("[name=exportType]").selectOption(type);
    await expect(gm.window.locator("tbody tr")).toHaveCount(before.length);
    const [download] = await Promise.all([
      gm.page.waitForEvent("download"),
      gm.window.locator("[data-do=save]").click(),
    ]);
    await gm.page.evaluate(
      async ({ text, type }) => {
        await Actor.deleteDocuments(game.actors.filter((actor) => actor.type === type).map((actor) => actor.id));
        await game.system.api.importText(text, { as: type });
      },
      { text: await readFile(await download.path(), "utf8"), type },
    );
    expect(await stored()).toEqual(before);
  });
}
