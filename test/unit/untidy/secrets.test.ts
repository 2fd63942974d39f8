import { describe, expect, test } from "vitest";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { GAMES } from "../../support/games.ts";
import { attack, openOffers, stage } from "../cards/stage.ts";

/** Three players own both characters. With `areAssigned`, player 1 has the hero and player 2 the friend. */
function shared(game, areAssigned: boolean) {
  const scene = stage(game);
  const { table, hero, friend } = scene;
  for (const uuid of [hero, friend]) table.actor(uuid).owners.add("player1").add("player2").add("player3");
  if (areAssigned) Object.assign(table.world.characters, { player1: hero, player2: friend });
  const players = [scene.owner, scene.bystander, table.join("player3")];
  const whoReads = (card: string) =>
    players.filter(({ client }) => client.viewer.knowsOutcome(table.card(card))).map(({ client }) => client.userId);
  return { ...scene, whoReads };
}

describe.each([
  { table: "with assigned characters", areAssigned: true, heroPlayers: ["player1"] },
  { table: "with none assigned", areAssigned: false, heroPlayers: ["player1", "player2", "player3"] },
])("at a table that shares its characters, $table", ({ areAssigned, heroPlayers }) => {
  describe.each(GAMES)("$id", (game) => {
    test("the GM's private attack, once revealed, goes to those who play its target", async () => {
      const scene = shared(game, areAssigned);
      const { gm, owner, hero, foe, whoReads } = scene;
      const blow = await attack(scene, gm.setMode("gm"), foe, hero);
      expect(whoReads(blow)).toEqual([]);
      await gm.take(blow, "reveal");
      expect(whoReads(blow)).toEqual(heroPlayers);
      expect(openOffers(owner, blow)).toContain("answer");
    });

    test("a blind roll is nothing to its character's other owners until it is revealed", async () => {
      const { gm, owner, bystander, facts, hero, whoReads } = shared(game, areAssigned);
      const card = await owner.roll(hero, facts.skill, { mode: "blind" });
      expect(bystander.card(card)).toEqual({ title: bystander.card(card).title });
      expect(bystander.card(card).title).not.toBe(gm.card(card).title);
      expect(bystander.offers(card)).toEqual([]);
      await gm.take(card, "reveal");
      expect(whoReads(card)).toEqual(heroPlayers);
    });

    test("owning a character gives no button on another player's private roll", async () => {
      const { owner, bystander, facts, hero, whoReads } = shared(game, areAssigned);
      const card = await owner.roll(hero, facts.skill, { mode: "gm", difficulty: facts.hard });
      expect(whoReads(card)).toEqual(["player1"]);
      expect(bystander.offers(card)).toEqual([]);
    });
  });

  test("a revealed lie reaches the liar alone, who gets none of the GM's buttons", async () => {
    const { gm, owner, table, facts, hero, friend, whoReads } = shared(prophecy, areAssigned);
    await owner.target(friend).roll(hero, facts.skill, { declare: { situation: "passive" } });
    const [lie] = table.cards;
    await gm.take(lie, "reveal");
    expect(whoReads(lie)).toEqual(["player1"]);
    expect(openOffers(owner, lie).filter((name) => name !== "luck")).toEqual([]);
  });
});
