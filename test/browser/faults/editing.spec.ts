import { GAMES } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { findOnSheet } from "../table/party.ts";
import { stage } from "./stage.ts";

for (const id of GAMES) {
  test(
    `${id}: editing never stores an effect's bonus, and keeps focus, scroll and unsaved text`,
    sweepUnless(id, "nadir"),
    async ({ createWorld }) => {
      const { gm, join, watchWrites, facts, hero } = await stage(createWorld, id);
      const player = await join("player1");
      const score = `system.${facts.score}`;
      const base = await gm.read<number>(hero.actor, score);
      const sheet = await player.openSheet(hero.actor);
      const firstTab = sheet.locator("[data-pane]").first();
      await (await findOnSheet(sheet, ".q-effects [data-do=addEffect]")).click();
      const dialog = player.page.locator(".q-dialog");
      await dialog.locator('[name$="line0.kind"]').selectOption("score");
      await dialog.locator('[name$="line0.score"]').selectOption(facts.score);
      await dialog.locator('[name$="line0.amount"]').fill("+2");
      await dialog.locator("[type=submit]").click();
      await expect.poll(() => gm.read(hero.actor, score)).toBe(base + 2);

      await firstTab.click();
      const [mode, input] = [sheet.locator('[data-show="mode"]'), sheet.locator(`[name="${score}"]`)];
      const writes = watchWrites();
      await mode.click();
      await expect(input).toHaveValue(String(base));
      await input.press("Enter");
      await mode.click();
      await expect(input).toHaveCount(0);
      await player.closeWindows();
      expect(await writes(player), "an untouched sheet writes nothing").toEqual([]);

      await player.openSheet(hero.actor);
      await player.page.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ height: 380 }), hero.actor);
      await mode.click();
      await input.fill(String(base - 1));
      const inputs = sheet.locator(".q-pane .q-in-number:visible");
      const next = inputs.last();
      await next.focus();
      await expect.poll(() => gm.read(hero.actor, score)).toBe(base + 1);
      await next.fill("12,");
      const scroll = () =>
        next.evaluate((input) => input.closest(".q-pane").scrollTop + input.closest(".q-root").scrollTop);
      const scrolled = await scroll();
      expect(scrolled).toBeGreaterThan(0);

      await gm.update(hero.actor, { name: "Renamed by the GM" });
      await expect(sheet.locator("[name=name]")).toHaveValue("Renamed by the GM");
      await expect(next).toBeFocused();
      await expect(next).toHaveValue("12,");
      expect(await scroll()).toBe(scrolled);
    },
  );
}
