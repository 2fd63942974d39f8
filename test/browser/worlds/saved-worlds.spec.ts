import { FORMAT } from "../../../src/core/data/migration-steps.ts";
import { GAME_IDS } from "../../support/games.ts";
import { roll, skillOf } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { FIRST_RELEASE, formatOf, SAVED_RELEASES, savedWorld, THIS_RELEASE } from "./saved.ts";

test("each game has a world saved by this release, in its format", () => {
  for (const id of GAME_IDS) expect(formatOf(savedWorld(id, THIS_RELEASE)), id).toBe(FORMAT);
});

const WORLDS = SAVED_RELEASES.flatMap((release) => GAME_IDS.map((id) => ({ id, release })));

/** What Prophecy's cards of release 1.0 say of their regain, which they did not word so. */
const FIRST_REGAINS: Record<string, string[]> = {
  // Orsan fails with his Chance full, the second time only because of his wounds.
  XDscUXZhFV1Jfdz5: ["Chance was already full: nothing regained."],
  I7ZNEeqwVhCMQFAE: ["Chance was already full: nothing regained."],
  // Maëlis fails with her Chance full, later spends it all, and is then denied the point that she regains.
  r6ZP4eNewuWOu37T: ["Chance was already full: nothing regained."],
  uMsXKjjE06fJWqWk: [],
  r3hyzSxxr9WykzPt: ["The GM denied the regained points."],
};

for (const { id, release } of WORLDS) {
  test(`${id}: the world saved in ${release} opens whole and plays on`, async ({ createWorld }) => {
    const store = savedWorld(id, release);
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
    if (id === "prophecy" && release === FIRST_RELEASE)
      for (const [card, said] of Object.entries(FIRST_REGAINS))
        await expect(gm.card(card).getByText(/regain/), `card ${card}`).toHaveText(said);
    await expect((await gm.showTab("combat")).locator(".q-turn").first()).toBeVisible();
    for (const { _id } of store.Actor)
      await expect((await gm.openSheet(`Actor.${_id}`)).locator(".q-pane")).toBeVisible();
    const hero = `Actor.${store.Actor[0]._id}`;
    expect(await roll(gm, hero, await skillOf(gm, hero))).not.toBeNull();
  });
}
