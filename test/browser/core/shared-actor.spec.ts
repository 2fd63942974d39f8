import { importCast } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";

test("an unlinked token does not share the turn of its actor's linked token", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "chiaroscuro" })).join("gm");
  const [foe] = (await importCast(gm, "chiaroscuro")).foes;
  const tokens = [await gm.placeToken(foe, { actorLink: true }), await gm.placeToken(foe, { actorLink: false })];
  await gm.startCombat(tokens.map(({ token }) => token));
  const waiting = (await gm.showTab("combat")).locator(".q-turn [data-do=initiative]");
  await expect(waiting).toHaveCount(2);
  await gm.page.evaluate(async () => {
    await game.combat.rollInitiative([game.combat.combatants.find(({ actor }) => !actor.isToken).id]);
  });
  await expect(waiting).toHaveCount(1);
});
