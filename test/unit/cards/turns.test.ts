import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { stage } from "./stage.ts";

async function fight(game) {
  const scene = stage(game);
  const { gm, table, hero, friend, foe } = scene;
  const combat = table.startCombat([hero, friend, foe]);
  scene.setDice("low");

  /** The round, and the row and the actor whose turn it is. */
  function turn() {
    const { rows } = table;
    const row = rows.findIndex(({ current }) => current);
    return { round: combat.round, row, actor: rows[row]?.actor };
  }

  async function rollInitiative() {
    for (const { actor, defeated } of combat.combatants) {
      if (!defeated) await gm.rollInitiative(actor);
    }
  }

  /** Gives the actors who had a turn. */
  async function playRound() {
    const acted = new Set();
    await rollInitiative();
    while (turn().actor) {
      acted.add(turn().actor);
      await gm.nextTurn();
    }
    return acted;
  }

  await rollInitiative();
  return { ...scene, combat, turn, playRound };
}

for (const game of GAMES) {
  describe(game.id, () => {
    test("Previous Turn takes back Next Turn", async () => {
      const { gm, turn } = await fight(game);
      const first = turn();
      await gm.nextTurn();
      expect(turn()).not.toEqual(first);
      await gm.previousTurn();
      expect(turn()).toEqual(first);
    });

    test("a step back from a new round finds the last one as it was left", async () => {
      const { gm, turn, playRound } = await fight(game);
      await playRound();
      await gm.nextTurn();
      expect(turn().round).toBe(2);
      await gm.previousTurn();
      expect(turn()).toEqual({ round: 1, row: -1 });
    });

    test("turns skip the defeated and the removed, and take in a latecomer", async () => {
      const { gm, table, facts, enter, combat, turn, playRound, hero, friend, foe } = await fight(game);
      const everyone = [hero, friend, foe];
      const defeated = turn().actor;
      combat.combatants.find(({ actor }) => actor === defeated).defeated = true;
      const removed = turn().actor;
      expect(everyone.filter((actor) => actor !== defeated)).toContain(removed);
      combat.combatants = combat.combatants.filter(({ actor }) => actor !== removed);
      const late = enter(facts.foe, [], { actorLink: false, name: "Latecomer" });
      table.startCombat([late]);

      const survivor = everyone.find((actor) => actor !== defeated && actor !== removed);
      expect(await playRound()).toEqual(new Set([survivor, late]));
      await gm.nextTurn();
      await gm.previousTurn();
      await gm.nextTurn();
      expect(turn().round).toBe(2);
      expect(await playRound(), "the next round never starts on the defeated").toEqual(new Set([survivor, late]));
    });
  });
}
