import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { FORMAT } from "../../../src/core/data/migration-steps.ts";
import { playRandomly } from "../many-hands/hand.ts";
import { GAME_IDS } from "../../support/games.ts";
import { importCast, roll, skillOf } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { formatOf, savedWorld, savedWorldUrl } from "./saved.ts";

for (const id of GAME_IDS) {
  test(`${id}: a saved world exists for this release's format`, async ({ createWorld }) => {
    const url = savedWorldUrl(id, FORMAT);
    // SAVE_WORLDS=1 plays and saves the worlds of a new format. It never replaces one that exists.
    if (process.env.SAVE_WORLDS && !existsSync(url)) {
      const table = await createWorld({ game: id, language: "fr" });
      const gm = await table.join("gm");
      const { heroes, foes } = await importCast(gm, id);
      const tokens: string[] = [];
      for (const actor of [heroes[0], heroes[1], foes[0], foes[0]]) tokens.push((await gm.placeToken(actor)).token);
      for (const actor of [...heroes.slice(2), ...foes.slice(1)]) await gm.delete(actor);
      await gm.page.evaluate((hero) => void Item.create(fromUuidSync(hero).items.contents[0].toObject()), heroes[0]);
      await gm.startCombat(tokens);
      await gm.page.evaluate(playRandomly, { seed: 7, count: 90, declarations: [{}] });
      mkdirSync(new URL(".", url), { recursive: true });
      writeFileSync(url, `${JSON.stringify(table.server.dump())}\n`);
    }
    expect(existsSync(url), `${url.pathname} is missing: run this test once with SAVE_WORLDS=1`).toBe(true);
  });

  test(`${id}: the world saved in format 1 opens whole and plays on`, async ({ createWorld }) => {
    const store = savedWorld(id);
    expect(formatOf(store)).toBe(1);
    const table = await createWorld({ store });
    const gm = await table.join("gm");
    const loaded = await gm.page.evaluate(() => {
      const sources = (documents) => documents.contents.map((document) => document.toObject());
      return {
        Actor: sources(game.actors),
        Item: sources(game.items),
        ChatMessage: sources(game.messages),
        Combat: sources(game.combats),
        Scene: sources(game.scenes),
      };
    });
    for (const [name, documents] of Object.entries(loaded)) {
      expect(store[name].length, name).toBeGreaterThan(0);
      expect(documents, name).toMatchObject(store[name]);
    }
    await expect(gm.messages).toHaveCount(store.ChatMessage.length);
    for (const { _id } of store.ChatMessage)
      await expect(gm.card(_id).locator(".q-card-title, .q-part-title"), `card ${_id}`).toHaveText(/\S/);
    await expect(gm.messages.getByText("cannot be read")).toHaveCount(0);
    await expect((await gm.showTab("combat")).locator(".q-turn").first()).toBeVisible();
    for (const { _id } of store.Actor)
      await expect((await gm.openSheet(`Actor.${_id}`)).locator(".q-pane")).toBeVisible();
    const hero = `Actor.${store.Actor[0]._id}`;
    expect(await roll(gm, hero, await skillOf(gm, hero))).not.toBeNull();
  });
}
