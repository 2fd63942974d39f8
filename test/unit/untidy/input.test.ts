import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { poolAfterEdit } from "../../../src/core/engine/actors/pools.ts";
import { numberInput } from "../../../src/core/engine/forms/controls.ts";
import { showForm } from "../../../src/core/engine/play/prompts.ts";
import { GAMES } from "../../support/games.ts";
import { stage } from "../cards/stage.ts";
import { refusalOf } from "../support/table.ts";
import { untidyFactsOf } from "./facts.ts";

describe("a blank number", () => {
  function submit(start: number | null, extras: object, typed?: string) {
    const { gm } = stage(GAMES[0]);
    const form = { title: "Form", initial: { price: start }, controls: () => [numberInput("price", "Price", extras)] };
    return gm.filling(typed === undefined ? undefined : { price: typed }, () => showForm(gm.client, form));
  }

  test("is 0 where it starts at 0, and none where none is allowed", async () => {
    expect((await submit(0, {}, "")).values).toEqual({ price: 0 });
    expect((await submit(15, { nullable: true }, "")).values).toEqual({ price: null });
  });

  test("is refused where it starts elsewhere, or must be typed", async () => {
    expect(await refusalOf(submit(15, {}, ""))).toBe("Price: enter a number.");
    expect(await refusalOf(submit(15, {}, "  "))).toBe("Price: enter a number.");
    expect(await refusalOf(submit(null, { required: true }))).toBe("Price: enter a number.");
    expect((await submit(null, { required: true }, "0")).values).toEqual({ price: 0 });
  });
});

describe.each(GAMES.filter((game) => game.test.difficulty !== 0))("$id", (game) => {
  test("a blank difficulty never counts as 0, in a roll or in its correction", async () => {
    const { gm, table, facts, hero } = stage(game);
    const difficultyOf = (card: string) => game.test.difficultyOf(table.card(card).data);
    const roll = (await gm.openRoll(hero, facts.skill)).enter({ difficulty: "" });
    // A game may take it for a test with no difficulty.
    if (roll.control("difficulty").nullable) expect(difficultyOf(await roll.submit())).toBeNull();
    else expect(await refusalOf(roll.submit())).toContain("enter a number");

    const card = await gm.roll(hero, facts.skill, { difficulty: 12 });
    const correction = (await gm.openOffer(card, "correct")).enter({ difficulty: "" });
    if (!correction.refusal) await correction.submit();
    expect([12, null]).toContain(difficultyOf(card));
  });
});

test("any series of edits to a maximum leaves its pool as the last one alone would", () => {
  const size = fc.integer({ min: 0, max: 8 });
  fc.assert(
    fc.property(size, size, fc.array(size, { minLength: 1 }), (value, spent, maxima) => {
      let pool = { path: "luck", label: "Luck", value, max: value + spent };
      let capped;
      for (const max of maxima) {
        const after = poolAfterEdit(pool, max, capped);
        pool = { ...pool, value: after.value, max };
        capped = after.capped;
      }
      expect(pool.value).toBe(spent === 0 ? pool.max : Math.min(value, pool.max));
    }),
  );
});

describe.each(GAMES.filter(({ id }) => untidyFactsOf(id).reserve))("$id", (game) => {
  const { path, score, max } = untidyFactsOf(game.id).reserve;

  function reserve() {
    const scene = stage(game);
    const sheet = scene.table.actor(scene.hero);
    const left = () => scene.table.read(scene.hero, path);
    function leftAt(value: number) {
      sheet.update({ [score]: value });
      return left();
    }
    return { ...scene, sheet, left, leftAt };
  }

  test("a full reserve follows its score", () => {
    expect([2, max + 1].map(reserve().leftAt)).toEqual([2, max + 1]);
  });

  test("lowering a score and raising it again refills nothing", async () => {
    const { gm, hero, leftAt } = reserve();
    await gm.adjust(hero, path, -1);
    expect([2, max - 1, max, max + 1].map(leftAt)).toEqual([2, max - 1, max - 1, max - 1]);
  });

  test("a point spent while the score was low stays spent", async () => {
    const { gm, hero, leftAt } = reserve();
    await gm.adjust(hero, path, -1);
    leftAt(2);
    await gm.adjust(hero, path, -1);
    expect(leftAt(max)).toBe(1);
  });

  test("a reserve left above its maximum is brought back, with a line in the log", () => {
    const { sheet, left } = reserve();
    sheet.update({ [score]: 2, [path]: max });
    expect(left()).toBe(2);
    expect(sheet.system.receipts).toMatchObject([{ label: "QUATUOR.adjust.capped" }]);
  });
});
