import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { attack, landBlow, nearMiss, openOffers, stage } from "./stage.ts";

/** What the GM can do without any actor. */
const ENDINGS = ["undo", "cancel", "correct", "pass", "concede"];

/** A chat in which each card still offers something. */
async function playSession(game) {
  const scene = stage(game);
  const { gm, owner, facts, hero, foe } = scene;
  const tested = await nearMiss(scene, owner);
  const damage = await landBlow(scene, await attack(scene, owner, hero, foe));
  const opening = await attack(scene, gm, foe, hero);
  scene.setDice("low");
  const defence = await owner.take(opening, facts.dodge);
  const pending = await attack(scene, owner, hero, foe);
  return { ...scene, tested, damage, opening, defence, pending };
}

function facesOf(seat) {
  return seat.cards.map((id) => {
    const { title, subtitle, dice, total, verdict } = seat.card(id);
    return { title, subtitle, dice, total, verdict };
  });
}

for (const game of GAMES) {
  describe(game.id, () => {
    test("cards read the same once their actors and their author are gone", async () => {
      const { gm, table, hero, foe } = await playSession(game);
      const shown = facesOf(gm);
      expect(shown.length).toBeGreaterThan(5);
      for (const actor of [hero, foe]) table.deleteActor(actor);
      const users = table.world.users().filter(({ id }) => id !== "player1");
      table.world.users = () => users;
      expect(facesOf(gm)).toEqual(shown);
    });

    test("nothing can be played for an actor that is gone, but its contest can be ended", async () => {
      const { gm, table, hero, foe, tested, damage, defence, pending } = await playSession(game);
      const plays = () => {
        const names = [tested, damage, defence, pending].flatMap((card) => openOffers(gm, card));
        return names.filter((name) => !ENDINGS.includes(name));
      };
      expect(plays()).toEqual(expect.arrayContaining(["apply", "answer"]));
      for (const actor of [hero, foe]) table.deleteActor(actor);
      expect(plays()).toEqual([]);
      const apply = gm.buttons(damage).find(({ id }) => id.startsWith("apply"));
      expect(apply.blocked).toContain("no longer exists");

      await gm.take(pending, "pass");
      expect(openOffers(gm, pending)).not.toContain("pass");
    });

    test("an answer keeps its total once the card that it answers is deleted", async () => {
      const { gm, table, opening, defence } = await playSession(game);
      const { total } = gm.card(defence);
      expect(total).toMatch(/\d/);
      table.deleteCard(opening);
      expect(gm.card(defence).total).toBe(total);
    });
  });
}
