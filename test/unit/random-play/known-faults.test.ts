import { expect, test } from "vitest";
import { loss } from "../../../src/games/loss/index.ts";
import { nadir } from "../../../src/games/nadir/index.ts";
import { createTable, refusalOf } from "../support/table.ts";

// What the random run has found and steps around. Once one is mended its test fails: drop it, and the exception.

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

test("taking back a granted point of Destin leaves more spent than the maximum", async () => {
  const table = createTable(nadir, { house: { destiny: "declared" } });
  const gm = table.join("gm");
  const raider = table.importActor("raider");
  const spent = () =>
    table
      .actor(raider)
      .system.pools()
      .find(({ path }) => path === "destiny.spent");
  await gm.adjust(raider, "destiny.granted", 1);
  await gm.adjust(raider, "destiny.spent", spent().max);
  await gm.adjust(raider, "destiny.granted", -1);
  expect(spent().value).toBe(spent().max + 1);
});
