import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { attack, correctToNearMiss, firstRollable, openOffers, stage } from "./stage.ts";

const AVOIDED = /stopped|dodged|dodges|avoids/;

/** One player's hero attacks the other's. */
async function duel(game) {
  const scene = stage(game);
  const card = await attack(scene, scene.owner, scene.hero, scene.friend);
  const result = () => scene.owner.card(card).rows[0].text;
  return { ...scene, attacker: scene.owner, defender: scene.bystander, card, result };
}

for (const game of GAMES) {
  describe(game.id, () => {
    test("a roll that the defender makes meanwhile is no defence", async () => {
      const scene = await duel(game);
      const { defender, friend, card, result } = scene;
      expect(result()).toContain("has yet to answer");
      await defender.roll(friend, firstRollable(scene, friend));
      expect(result()).toContain("has yet to answer");
      expect(openOffers(defender, card)).toContain("answer");
    });

    test("the player who lost a contest can reverse it, by a spend or by an undo", async () => {
      const scene = await duel(game);
      const { defender, facts, setDice, card, result } = scene;
      setDice("low");
      const defence = await defender.take(card, facts.dodge);
      expect(result()).not.toMatch(AVOIDED);

      if (facts.offer) {
        await correctToNearMiss(scene, defence);
        expect(result()).not.toMatch(AVOIDED);
        await defender.take(defence, facts.offer);
      } else {
        await defender.take(defence, "undo");
        setDice("high");
        await defender.take(card, facts.dodge, facts.strongDodge);
      }
      expect(result()).toMatch(AVOIDED);
    });

    test("the defender is free once the attack is undone", async () => {
      const { attacker, defender, card } = await duel(game);
      expect(openOffers(defender, card)).toContain("answer");
      await attacker.take(card, "undo");
      expect(openOffers(defender, card)).toEqual([]);
    });
  });
}
