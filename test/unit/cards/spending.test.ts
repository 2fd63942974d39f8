import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { refusalOf } from "../support/table.ts";
import { attack, correctToNearMiss, nearMiss, openOffers, snapshotOf, stage, type Stage, weaponOf } from "./stage.ts";

/** Opens the dialog in which the hero's point is spent: the test's, or the question before a point is wasted. */
async function openSpend({ owner, facts, hero }: Stage) {
  const { skill, declare, offer, hard } = facts;
  if (declare) return owner.openRoll(hero, skill, { declare });
  return owner.openOffer(await owner.roll(hero, skill, { difficulty: hard }), offer);
}

/** Spends one point for an actor like the hero, in the game's own way. */
async function spend(scene: Stage, actor: string) {
  const { gm, facts } = scene;
  if (facts.declare) return gm.roll(actor, facts.skill, { declare: facts.declare, difficulty: facts.hard });
  const card = await nearMiss(scene, gm, actor);
  await gm.take(card, facts.offer);
  return card;
}

const DIALOGS = {
  "a test": ({ owner, facts, hero }: Stage) => owner.openRoll(hero, facts.skill),
  "an attack": (scene: Stage) => scene.owner.openRoll(scene.hero, weaponOf(scene, scene.hero)),
  async "a defence"(scene: Stage) {
    const { gm, owner, hero, foe } = scene;
    const blow = await attack(scene, gm, foe, hero);
    const defence = owner.offers(blow).findLast(({ id, blocked }) => id.startsWith("answer") && !blocked);
    return owner.openOffer(blow, defence.id);
  },
};

for (const game of GAMES) {
  describe(game.id, () => {
    test("a dialog that is closed costs nothing", async () => {
      const scene = stage(game);
      const dialog = await openSpend(scene);
      const before = snapshotOf(scene);
      await dialog.close();
      expect(snapshotOf(scene)).toBe(before);
    });

    test("a spend is refused when its pool was emptied while the dialog was open", async () => {
      const scene = stage(game);
      const { table, facts, hero } = scene;
      const dialog = await openSpend(scene);
      table.actor(hero).update({ [facts.pool]: facts.countsUpTo ? table.read(hero, facts.countsUpTo) : 0 });
      const before = snapshotOf(scene);
      expect(await refusalOf(dialog.submit())).toContain(facts.poolName);
      expect(snapshotOf(scene)).toBe(before);
    });

    for (const [name, openDialog] of Object.entries(DIALOGS)) {
      test(`a spend is open to ${name}`, async () => {
        const scene = stage(game);
        const { owner, table, facts, hero } = scene;
        const { declare, offer, pool } = facts;
        expect(declare ?? offer, "the game has a way to spend").toBeDefined();
        const full = table.read(hero, pool);
        const dialog = await openDialog(scene);
        const earlier = table.cards;
        scene.setDice("low");
        const card = await dialog.enter(declare ?? {}).submit();

        expect(table.cards).toEqual([...earlier, card]);
        if (declare) expect(table.read(hero, pool)).not.toBe(full);
        if (offer) {
          if (owner.card(card).target) await correctToNearMiss(scene, card);
          expect(openOffers(owner, card)).toContain(offer);
        }
      });
    }

    test("a spend charges the token that rolled, and neither its twin nor the actor they were made from", async () => {
      const scene = stage(game);
      const { table, facts, hero, friend } = scene;
      const left = (actor) => table.pools(actor)[facts.pool];
      const full = left(hero);
      const friendPools = table.pools(friend);
      const twin = table.placeToken(hero, { actorLink: false, name: "Twin" });
      const otherTwin = table.placeToken(hero, { actorLink: false, name: "Other twin" });

      const card = await spend(scene, twin);
      const spent = facts.countsUpTo ? full + 1 : full - 1;
      expect([left(twin), left(otherTwin), left(hero)]).toEqual([spent, full, full]);
      expect(table.pools(friend)).toEqual(friendPools);
      expect(table.card(card)).toMatchObject({ name: "Twin", actor: twin });
    });
  });
}
