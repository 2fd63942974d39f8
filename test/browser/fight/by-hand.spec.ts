/** A fight whose NPCs the GM answers for, in French, which makes the taller cards. */
import { GAME_IDS } from "../../support/games.ts";
import { attack, dice, stage, weaponOf } from "../faults/stage.ts";
import { roll } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";

const TALLEST_FOR_TWENTY = 760;

const shoot = ({ page }: Seat, name: string) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });

for (const id of GAME_IDS) {
  test(
    `${id}: the GM answers for an NPC from the strip, finds Correct and Undo in the fold, and faces twenty in a table`,
    sweepUnless(id, "loss"),
    async ({ createWorld }) => {
      const { gm, hero, foe } = await stage(createWorld, id, { language: "fr" });
      const block = gm.lastMessage;
      const dialog = gm.page.locator(".q-dialog");
      const health = () => gm.read(foe.actor, "system.health.value");
      const unhurt = await health();
      await attack(gm, hero.actor, foe.token);
      await expect(gm.strip).toContainText(/se défend\s\?.*%/s);
      await shoot(gm, "asked");

      await gm.strip.locator("[data-offer^=pass]").click();
      await expect(async () => {
        const onward = gm.strip.locator("[data-offer]").last();
        if (await onward.isVisible()) await onward.click({ timeout: 2000 });
        await expect(block.locator(".q-settled .q-landed")).toBeVisible({ timeout: 2000 });
      }).toPass();
      const wounded = await health();
      expect(wounded).not.toEqual(unhurt);

      await gm.unfold();
      await shoot(gm, "unfolded");
      await block.locator("[data-offer=correct]:not([aria-disabled])").last().click();
      await expect(dialog.locator(".q-dialog-parties")).toBeVisible();
      await gm.closeWindows();
      await expect(async () => {
        await block.locator("[data-offer=undo]:not([aria-disabled])").last().click({ timeout: 2000 });
        await expect.poll(health, { timeout: 4000 }).toEqual(unhurt);
      }).toPass({ timeout: 30_000 });
      await expect(gm.strip.locator("[data-offer^=apply]").first()).toBeVisible();

      const crowd: string[] = [];
      while (crowd.length < 20) crowd.push((await gm.placeToken(foe.base, { actorLink: false })).token);
      await gm.target(...crowd);
      await dice(gm, "high");
      await roll(gm, hero.actor, await weaponOf(gm, hero.actor));
      await expect(block.locator(".q-table > li:has(button)")).toHaveCount(20);
      await expect(gm.strip.locator(".q-strip-title")).toHaveText(/\(21\)/);
      await shoot(gm, "twenty");
      expect((await block.boundingBox())!.height).toBeLessThanOrEqual(TALLEST_FOR_TWENTY);
    },
  );
}

test("the strip folds the effects of a Loss hit, and one is picked from there", async ({ createWorld }) => {
  const { gm, hero, foe } = await stage(createWorld, "loss", { language: "fr" });
  await attack(gm, hero.actor, foe.token, { modifier: 30, declare: { raises: 4 } });
  await gm.strip.locator("[data-offer^=pass]").click();
  const feint = gm.strip.locator('[data-offer="pick:feint"]');
  await expect(feint).toBeAttached();
  await expect(feint).toBeHidden();
  await shoot(gm, "folded");
  await gm.strip.locator(".q-strip-menu > summary").click();
  for (const button of await gm.strip.locator("[data-offer]").all()) await expect(button).toBeInViewport({ ratio: 1 });
  await shoot(gm, "open");
  await feint.click();
  await expect.poll(() => gm.read(hero.actor, "system.bank")).toHaveLength(1);
});

test("the strip moves aside with the hotbar when a panel opens", async ({ createWorld }) => {
  const { gm, hero, foe } = await stage(createWorld, "loss", { language: "fr" });
  await attack(gm, hero.actor, foe.token, { modifier: 30 });
  await expect(gm.strip).toBeVisible();
  const centreOf = async (selector: string) => {
    const { x, width } = (await gm.page.locator(selector).boundingBox())!;
    return x + width / 2;
  };
  const before = await centreOf("#hotbar");
  await gm.page.locator("#sidebar-tabs [data-tab=combat]").click();
  const after = await centreOf("#hotbar");
  expect(after).toBeLessThan(before - 100);
  await expect.poll(() => centreOf(".q-strip")).toBeCloseTo(after, 0);
});
