import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { poolsOf } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button, dialogOf, openPanel, seatParty, submit } from "../table/party.ts";

/** A wound in each game, and the rate at which it takes four or five days to heal. */
const WOUNDS: Record<string, { path: string; by: number; rate: [string, string] }> = {
  chiaroscuro: { path: "health.value", by: -5, rate: ["rates.vitality.points", "1"] },
  nadir: { path: "wounds.open", by: 2, rate: ["rates.levels.daysByLevel.0", "2"] },
  prophecy: { path: "wounds.serious", by: 1, rate: ["rates.serious.days", "5"] },
  loss: { path: "wounds", by: 5, rate: ["rates.wounds.points", "1"] },
};

for (const id of GAME_IDS) {
  test(
    `${id}: the GM names a gauge, a player spends it, and days refill it and heal`,
    sweepUnless(id, "prophecy"),
    async ({ createWorld }) => {
      const { table, gm, hero } = await seatParty(createWorld, id);
      const player = await table.join("player1");
      const { path, by, rate } = entryFor(id, WOUNDS, "WOUNDS of test/browser/days/days.spec.ts");
      const field = (name: string) => dialogOf(gm).locator(`[name="${name}"]`);
      const sheet = await player.openSheet(hero);
      await expect(sheet.locator(".q-gauges")).toHaveCount(0);

      const panel = await openPanel(gm);
      await button(panel, "Gauges").click();
      await field("name").fill("<b>Mana</b>");
      await field("period").selectOption("days");
      await submit(gm);
      const mana = sheet.getByRole("group", { name: "<b>Mana</b>" });
      await button(mana, "<b>Mana</b> −1").click();
      await expect(panel.getByRole("group", { name: "<b>Mana</b>" }).filter({ hasText: "9 / 10" })).toHaveCount(1);

      const whole = (await poolsOf(gm, hero))[path];
      await player.page.evaluate(([hero, path, by]) => game.system.api.adjust(hero, path, by), [hero, path, by]);
      await button(panel, "Days pass").click();
      await expect(dialogOf(gm)).toContainText("No rate is set");
      await field(rate[0]).fill(rate[1]);
      await field("days").fill("2");
      await submit(gm);
      await expect(player.lastMessage).toContainText("2 days pass");
      await expect(mana).toContainText("10 / 10");
      const halfway = (await poolsOf(gm, hero))[path];
      expect(halfway).not.toBe(whole);

      await button(panel, "Days pass").click();
      await field("days").fill("3");
      await submit(gm);
      await expect(gm.lastMessage).toContainText("3 days pass");
      expect((await poolsOf(gm, hero))[path]).toBe(whole);
      await button(gm.lastMessage, "Undo").click();
      await expect.poll(async () => (await poolsOf(player, hero))[path]).toBe(halfway);
    },
  );
}
