import { describe, expect, test } from "vitest";
import { declareRoll } from "../../../src/core/engine/play/roll.ts";
import { postCard } from "../../../src/core/engine/play/post.ts";
import { declareRequest } from "../../../src/core/ui/gm/request-dialogs.ts";
import { GAMES } from "../../support/games.ts";
import { type Stage, stage } from "../cards/stage.ts";
import { refusalIn } from "../random-play/refusals.ts";
import { refusalOf } from "../support/table.ts";
import { untidyFactsOf } from "./facts.ts";
import { ask } from "./scenes.ts";

const FIXED = "The GM has set this difficulty.";

/** Answers with a test declared in an ordinary dialog, as a macro could. */
async function answerWith({ owner, table, hero }: Stage, request: string, ref: string, difficulty: number) {
  const actor = table.actor(hero).system;
  const draft = await declareRoll(owner.client, actor, ref, { difficulty });
  const slot = owner.offers(request).find(({ id }) => id.startsWith("answer")).id;
  return postCard(owner.client, actor, draft, { answers: request, slot });
}

describe.each(GAMES)("$id", (game) => {
  const { weaponSkill } = untidyFactsOf(game.id);

  test("the GM's difficulty cannot be overtyped", async () => {
    const scene = stage(game);
    const { owner, table, facts } = scene;
    const dialog = await owner.openOffer(await ask(scene, { ref: facts.skill, difficulty: 22 }), "answer");
    expect(dialog.control("difficulty").blocked).toBeDefined();
    expect(await refusalOf((async () => dialog.enter({ difficulty: 2 }))())).toBe(FIXED);
    expect(game.test.difficultyOf(table.card(await dialog.submit()).data)).toBe(22);
  });

  test("the writer refuses an answer against another difficulty", async () => {
    const scene = stage(game);
    const request = await ask(scene, { ref: scene.facts.skill, difficulty: 22 });
    expect(await refusalOf(answerWith(scene, request, scene.facts.skill, 2))).toBe(FIXED);
    expect(scene.table.cards).toEqual([request]);
  });

  test("every score that the GM can ask for can be answered at the difficulty offered", async () => {
    const scene = stage(game);
    const { gm, owner, table, hero } = scene;
    for (const { ref } of table.actor(hero).system.rollables()) {
      const dialog = await gm.open(() =>
        gm.post("", (client) => declareRequest(client, game, [table.actor(hero).system])),
      );
      const request = await dialog.enter({ ref }).submit();
      const refusal = await refusalIn(owner.take(request, "answer"));
      // The rules forbid some rolls to this hero, whatever their difficulty.
      expect(refusal?.key, ref).not.toBe("QUATUOR.request.fixed");
    }
  });

  test("the GM's card names a roll that is not the one asked for, and no other", async () => {
    const scene = stage(game);
    const { gm, facts } = scene;
    const asked = await ask(scene, { ref: weaponSkill.slug, difficulty: 12 });
    await answerWith(scene, asked, weaponSkill.slug, 12);
    expect(gm.card(asked).rows[0].text).toMatch(/^\d/);
    const other = await ask(scene, { ref: facts.skill, difficulty: 12 });
    await answerWith(scene, other, weaponSkill.slug, 12);
    expect(gm.card(other).rows[0].text).toMatch(new RegExp(`^${weaponSkill.en} · \\d`));
  });

  test("the GM's dialog marks a character who has fallen", async () => {
    const { gm, table, hero, friend } = stage(game);
    table.actor(hero).update(untidyFactsOf(game.id).fatalWounds);
    const party = [hero, friend].map((uuid) => table.actor(uuid).system);
    const dialog = await gm.open(() => gm.post("", (client) => declareRequest(client, game, party)));
    expect(dialog.control("who").options.map(({ note }) => note !== undefined)).toEqual([true, false]);
  });

  test("a difficulty that the GM left open is the player's, and the GM's card tells it", async () => {
    const scene = stage(game);
    const request = await ask(scene, { ref: scene.facts.skill, difficulty: "" });
    await scene.owner.take(request, "answer", { difficulty: 7 });
    expect(scene.gm.card(request).rows[0].text).toMatch(/^\D+ 7 · \d/);
  });
});

test("in Prophecy, the GM's card gives the ND that wounds have raised", async () => {
  const scene = stage(GAMES.find(({ id }) => id === "prophecy"));
  scene.table.actor(scene.hero).update({ "wounds.serious": 1 });
  const request = await ask(scene, { ref: scene.facts.skill, difficulty: 15 });
  await scene.owner.take(request, "answer");
  expect(scene.gm.card(request).rows[0].text).toMatch(/^ND 18 · \d/);
});
