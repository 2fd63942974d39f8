import { describe, expect, test } from "vitest";
import { declareRest } from "../../../src/core/ui/gm/grant-dialogs.ts";
import { GAMES } from "../../support/games.ts";
import { refusalOf } from "../support/table.ts";
import { factsOf } from "./facts.ts";
import { secretsOf } from "./secret-plays.ts";
import { attack, landBlow, postToParty, stage, withoutIds } from "./stage.ts";

/** Rolls against the first difficulty and corrects it to each of the others. Gives what comes of it. */
async function rollAndCorrect(game, first, ...corrections) {
  const { gm, table, facts, hero } = stage(game);
  const card = await gm.roll(hero, facts.skill, { difficulty: first, declare: secretsOf(game.id).stakes });
  for (const difficulty of corrections) await gm.take(card, "correct", { difficulty });
  const { verdict, outcome, groups } = gm.card(card);
  // The log rightly keeps a line for each correction.
  const stored = { ...table.actor(hero).system._source, receipts: [] };
  return withoutIds({ verdict, outcome, groups, stored });
}

for (const game of GAMES) {
  describe(game.id, () => {
    test("a corrected card has the consequences of one that was rolled right", async () => {
      const { easy, hard } = factsOf(game.id);
      const won = await rollAndCorrect(game, easy);
      const lost = await rollAndCorrect(game, hard);
      expect([won.verdict.tone, lost.verdict.tone]).toEqual(["success", "failure"]);
      expect(await rollAndCorrect(game, hard, easy)).toEqual(won);
      expect(await rollAndCorrect(game, easy, hard)).toEqual(lost);
    });

    test("undo reverses what really changed, once", async () => {
      const scene = stage(game);
      const { gm, table, hero, foe } = scene;
      const whole = table.pools(hero);
      const damage = await landBlow(scene, await attack(scene, gm, foe, hero));
      await gm.take(damage, "apply");
      const hurt = table.pools(hero);
      expect(hurt).not.toEqual(whole);

      const rest = await postToParty(scene, declareRest, { amount: "500" });
      expect(table.pools(hero), "a rest far larger than the wound stops at full health").toEqual(whole);
      await gm.take(rest, "undo");
      expect(await refusalOf(gm.take(rest, "undo"))).toBe("This is no longer available.");
      expect(table.pools(hero)).toEqual(hurt);
      await gm.take(damage, "undo");
      expect(table.pools(hero)).toEqual(whole);
    });
  });
}
