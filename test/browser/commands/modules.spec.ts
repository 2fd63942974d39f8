import { importCast, roll } from "../support/cast.ts";
import { mockDiceSoNice } from "../support/dice-so-nice.ts";
import { SWEEP } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { stage } from "../faults/stage.ts";
import { findOnSheet } from "../table/party.ts";

declare const thrown: unknown[];
declare const Handlebars: { registerHelper(name: string, helper: () => string): void };

for (const release of ["5", "6", "latest"] as const) {
  test(
    `Dice So Nice ${release} throws an unseen roll once, and holds up no card without dice`,
    release === "5" ? {} : SWEEP,
    async ({ createWorld }) => {
      const { gm, join, hero } = await stage(createWorld, "prophecy");
      const player = await join("player1");
      for (const seat of [gm, player]) await mockDiceSoNice(seat, release);
      await gm.queueDice(7, 3);
      await roll(gm, hero.actor, "swimming", { mode: "unseen" });
      await roll(gm, hero.actor, "swimming");
      await expect(player.messages).toHaveCount(1);
      expect(await gm.page.evaluate(() => thrown)).toEqual([[7], [3]]);
      expect(await player.page.evaluate(() => thrown)).toEqual([[3]]);

      const awaited = await gm.page.evaluateHandle(() => {
        const ids: string[] = [];
        const wait = game.dice3d.waitFor3DAnimationByMessageID;
        game.dice3d.waitFor3DAnimationByMessageID = (id: string) => ids.push(id) && wait(id);
        return ids;
      });
      const sheet = await gm.openSheet(hero.actor);
      await (await findOnSheet(sheet, "[data-do=postItem]")).click();
      await expect(gm.messages).toHaveCount(3);
      const rolled = await roll(gm, hero.actor, "swimming");
      await expect.poll(() => awaited.jsonValue()).toEqual([rolled]);
    },
  );
}

test("a module's helpers replace nothing on a card, a dialog or a sheet", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const [hero = ""] = (await importCast(gm, "prophecy")).heroes;
  await gm.page.evaluate(() => {
    for (const name of ["sum", "max", "min", "value", "label", "title", "name", "text", "index"]) {
      Handlebars.registerHelper(name, () => "HELPER");
    }
  });
  await roll(gm, hero, "swimming");
  await expect(gm.lastMessage.locator(".q-sum")).toContainText("Swimming");
  await gm.openSheet(hero);
  await gm.page.evaluate((hero) => void game.system.api.roll(hero, "swimming"), hero);
  await expect(gm.window.locator(".q-odds")).toBeVisible();
  expect(await gm.page.content()).not.toContain("HELPER");
});
