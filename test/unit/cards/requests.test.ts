import { describe, expect, test } from "vitest";
import { declareRequest } from "../../../src/core/ui/gm/request-dialogs.ts";
import { GAMES } from "../../support/games.ts";
import { factsOf } from "./facts.ts";
import { postToParty, screenOf, stage } from "./stage.ts";

/** The GM asks for a roll and the hero's player answers. Gives what each of the two is then shown. */
async function answerRequest(game, values, luck) {
  const scene = stage(game);
  const { gm, owner, facts } = scene;
  const declare = (client, party) => declareRequest(client, game, party);
  const request = await postToParty(scene, declare, { ref: facts.skill, ...values });
  scene.setDice(luck);
  await owner.take(request, "answer");
  return { seen: screenOf(scene, owner), gathered: gm.card(request).rows };
}

for (const game of GAMES) {
  describe(game.id, () => {
    test("a request's card shows a blind answer to the GM alone", async () => {
      const good = await answerRequest(game, { blind: true }, "high");
      const bad = await answerRequest(game, { blind: true }, "low");
      expect(good.gathered).not.toEqual(bad.gathered);
      expect(good.seen.chat).toHaveLength(2);
      expect(good.seen).toEqual(bad.seen);
    });

    test("a request's card gives away no hidden difficulty", async () => {
      const { easy, hard } = factsOf(game.id);
      const good = await answerRequest(game, { hidden: true, difficulty: String(easy) }, "high");
      const bad = await answerRequest(game, { hidden: true, difficulty: String(hard) }, "high");
      expect(good.gathered).not.toEqual(bad.gathered);
      expect(good.seen.chat).toHaveLength(2);
      expect(good.seen).toEqual(bad.seen);
    });
  });
}
