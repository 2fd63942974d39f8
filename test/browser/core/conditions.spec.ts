import { importCast, roll, skillOf } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";

test("token statuses follow wounds and house rules, and one set by hand stays", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const { heroes } = await importCast(gm, "loss");
  const { actor } = await gm.placeToken(heroes[0], { actorLink: false });
  const statuses = () => gm.page.evaluate((actor) => [...fromUuidSync(actor).statuses].sort(), actor);
  const wound = (by) => gm.page.evaluate(({ actor, by }) => game.system.api.adjust(actor, "wounds", by), { actor, by });

  await wound(11);
  await expect.poll(statuses).toEqual(["serious"]);
  await gm.page.evaluate(async () => void (await game.settings.set("quatuor", "lossRules", { levelPoints: 5 })));
  await expect.poll(statuses).toEqual(["grave"]);
  await gm.page.evaluate(async (actor) => void (await fromUuidSync(actor).toggleStatusEffect("dead")), actor);
  await wound(-11);
  await expect.poll(statuses).toEqual(["dead"]);
});

test("a Prophecy character in the Mort box is marked dead and rolls no more", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const [hero] = (await importCast(gm, "prophecy")).heroes;
  await gm.update(hero, { "system.wounds.death": 1 });
  await expect.poll(() => gm.page.evaluate((hero) => [...fromUuidSync(hero).statuses], hero)).toEqual(["dead"]);
  expect(await roll(gm, hero, await skillOf(gm, hero))).toBeNull();
  expect(await gm.notifications()).toContainEqual(expect.stringMatching(/cannot act: Dead\.$/));
});
