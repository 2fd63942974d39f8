import { expect, test } from "vitest";
import { loss } from "../../../src/games/loss/index.ts";
import { createTable, refusalOf } from "../support/table.ts";

// What the random run has found and steps around, in `isKnownFault`. Once one is mended, its test fails: drop both.

test("a lost point of Vertu that lowered a full reserve cannot be given back by Undo", async () => {
  const table = createTable(loss);
  const gm = table.join("gm");
  const hero = table.importActor("ysaure");
  const card = await gm.roll(hero, "athletics", { declare: { inspirations: 1 } });
  await gm.adjust(hero, `inspirations.${table.card(card).data.virtue}`, 1);
  await gm.take(card, "betray");
  await gm.take(card, "price:virtue");
  expect(await refusalOf(gm.take(card, "undo"))).toContain("past its maximum");
});
