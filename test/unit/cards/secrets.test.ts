import { describe, expect, test } from "vitest";
import { allKinds, gameOf } from "../../../src/core/data/registry.ts";
import { takeOffer } from "../../../src/core/engine/play/take.ts";
import { GAMES } from "../../support/games.ts";
import { type SecretPlay, secretPlaysOf, secretsOf } from "./secret-plays.ts";
import { chatOf, offerName, screenOf, stage, type Stage, stripOf } from "./stage.ts";

// Each secret is played twice, well and badly. Whoever may not know it must be shown the same both times.

/** What the GM does not click, since it tells the table on purpose or takes the card back. */
const TELLING = ["reveal", "offerSpend", "settle", "help", "undo", "cancel", "correct"];
/** The core's cards that go to the whole table. A secret answer to a request is played in requests.test.ts. */
const ANNOUNCED = ["request", "rest", "award", "transfer", "days"];

/** The hero and the NPC in a fight, with an empty chat. */
async function prepare(game) {
  const scene = stage(game);
  const { gm, table, hero, foe } = scene;
  const { items = {}, foe: foeData = {} } = secretsOf(game.id);
  for (const [slug, system] of Object.entries(items)) {
    table.actor(hero).addItem(table.packItem(slug, system));
  }
  table.actor(foe).update(foeData);
  table.startCombat([hero, foe]);
  for (const actor of [hero, foe]) await gm.rollInitiative(actor);
  for (const card of table.cards) table.deleteCard(card);
  return scene;
}

/** The GM takes every kind of offer once on each card, those of the cards that this posts included. */
async function playOut({ gm, table }: Stage) {
  const taken = new Set();
  function nextOffer() {
    for (const card of table.cards) {
      for (const { id, blocked } of gm.offers(card)) {
        const key = `${card} ${offerName(id)}`;
        if (!blocked && !TELLING.includes(offerName(id)) && !taken.has(key)) return { card, id, key };
      }
    }
  }
  for (let next = nextOffer(); next; next = nextOffer()) {
    taken.add(next.key);
    await takeOffer(gm.client, next.card, next.id, { skipDialog: true });
  }
}

async function play(game, secret: SecretPlay, isGood: boolean, autoNpcs = false) {
  const scene = await prepare(game);
  const { gm, table } = scene;
  table.world.autoNpcs = autoNpcs;
  const outsiders = secret.outsiders.map((key) => scene[key]);
  scene.setDice(isGood || secret.hasSameDice ? "high" : "low");
  await secret.start(scene, isGood);
  const opening = table.cards.map((id) => table.card(id));
  scene.setDice("low");
  if (autoNpcs) for (const card of table.cards) await table.playAutomatic(card, gm, scene.owner);
  const posted = outsiders.map((seat) => (autoNpcs ? chatOf(scene, seat) : screenOf(scene, seat)));
  const asked = await Promise.all(outsiders.map((seat) => stripOf(scene, seat)));

  gm.target();
  await playOut(scene);
  const cards = table.cards.map((id) => table.card(id));
  const withheld = cards.filter((card) => outsiders.some(({ client }) => !client.viewer.knowsOutcome(card)));
  return {
    opening,
    posted,
    asked,
    // What the GM then applies shows on sheets and in the tracker, as it should. The chat still tells nothing.
    played: outsiders.map((seat) => chatOf(scene, seat)),
    withheldTypes: withheld.map(({ type }) => type),
  };
}

function rollsOf(cards) {
  const rolled = cards.filter(({ faces }) => faces.length > 0);
  return rolled.map(({ faces, data }) => ({ faces, difficulty: data.difficulty }));
}

for (const game of GAMES) {
  describe(game.id, () => {
    const secrets = secretPlaysOf(game.id);

    for (const secret of secrets) {
      test(`${secret.name} leaves no trace of how it went`, async () => {
        const good = await play(game, secret, true);
        const bad = await play(game, secret, false);
        expect(good.opening, "a card was posted").not.toEqual([]);
        if (rollsOf(good.opening).length > 0) {
          expect(rollsOf(good.opening), "the two plays differ").not.toEqual(rollsOf(bad.opening));
        } else {
          expect(good.posted.at(-1).chat, "a card with no dice has no placeholder").toEqual([]);
        }
        expect(good.posted, "once posted").toEqual(bad.posted);
        expect(good.asked, "in the strip").toEqual(bad.asked);
        expect(good.played, "once played out").toEqual(bad.played);
        if (secret.isUnseen) expect(good.played.flat(), "not even a placeholder").toEqual([]);
      });

      test(`${secret.name} leaves none either when NPCs answer by themselves`, async () => {
        const good = await play(game, secret, true, true);
        const bad = await play(game, secret, false, true);
        expect(good.posted, "once they have answered").toEqual(bad.posted);
        expect(good.asked, "in the strip").toEqual(bad.asked);
      });
    }

    test("every type of card is played in secret above, unless it is for the whole table", async () => {
      const withheld = new Set();
      for (const secret of secrets) {
        for (const isGood of [true, false]) {
          const { withheldTypes } = await play(game, secret, isGood);
          for (const type of withheldTypes) withheld.add(type);
        }
      }
      const coreKinds = allKinds().filter(({ type }) => !gameOf(type.name));
      const registered = [...coreKinds, ...game.cards].map(({ type }) => type.name);
      const accountedFor = [...withheld, ...ANNOUNCED, ...secretsOf(game.id).announced];
      expect(accountedFor.toSorted()).toEqual(registered.toSorted());
    });
  });
}
