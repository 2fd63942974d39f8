import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { sheetOf, stage } from "./stage.ts";

// How many of Foundry's writes a move makes, and the size of a whole message, are in test/browser/faults/costs.spec.ts.

for (const game of GAMES) {
  describe(game.id, () => {
    test("a plain roll writes its card and no actor", async () => {
      const { owner, table, facts, hero, setDice } = stage(game);
      const before = sheetOf(table, hero);
      setDice("low");
      const card = await owner.roll(hero, facts.skill, { difficulty: facts.easy });
      expect(table.cards).toEqual([card]);
      expect(sheetOf(table, hero)).toEqual(before);
    });

    test("a card weighs the same whatever its actor carries", async () => {
      const { gm, table, facts, hero } = stage(game);
      const weightOf = (card) => JSON.stringify(table.world.message(card).stored).length;
      const light = await gm.roll(hero, facts.skill);
      table.actor(hero).update({ notes: `<p>${"A long story. ".repeat(20_000)}</p>` });
      expect(table.read(hero, "notes").length).toBeGreaterThan(200_000);
      const heavy = await gm.roll(hero, facts.skill);
      expect(weightOf(heavy)).toBe(weightOf(light));
    });
  });
}
