import { stage } from "../faults/stage.ts";
import { GAMES } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";

const currentRow = (seat: Seat) => seat.tracker.locator(".q-turn[aria-current]");
const rowOf = (seat: Seat, name: string) =>
  seat.tracker.locator(`.q-turn:not(.q-slim):has(.q-link:text-is("${name}"))`);

/** Who made each attack in the chat, and against whom. */
function attacks(seat: Seat): Promise<string[]> {
  return seat.page.evaluate(() =>
    game.messages.contents
      .filter(({ system }) => !system.answers && system.targets.length > 0)
      .map(({ system }) => `${system.name} > ${system.targets.map(({ name }) => name)}`),
  );
}

/** Plays on until the turn is an NPC's, or a character's, and it can attack. */
async function playUntilAttack(gm: Seat, name: RegExp) {
  for (;;) {
    await gm.page.evaluate(async () => void (await ui.combat.render()));
    const canAttack = (await currentRow(gm).locator(".q-attack:not([aria-disabled])").count()) > 0;
    if (canAttack && name.test(await currentRow(gm).locator(".q-link").innerText())) return;
    await gm.page.evaluate(async () => {
      await game.combat.nextTurn();
      await game.combat.rollAll();
    });
  }
}

for (const id of GAMES) {
  test(
    `${id}: the GM attacks from the tracker, beside the chat`,
    sweepUnless(id, "prophecy"),
    async ({ createWorld }) => {
      const { gm, join, hero, friend, foe } = await stage(createWorld, id);
      const player = await join("player1");
      await gm.update(hero.token, { name: "Ada" });
      await gm.update(friend.token, { name: "Bo" });
      const place = async (name: string) => (await gm.placeToken(foe.base, { actorLink: false, name })).token;
      const thugs = [await place("Thug"), await place("Thug"), await place("Thug")];
      await gm.startCombat([hero.token, friend.token, ...thugs]);
      await expect(gm.tracker).toBeInViewport({ ratio: 1 });
      await expect(gm.page.locator("#chat")).toBeInViewport({ ratio: 1 });

      await test.step("one click rolls for all the NPCs, whose health is the GM's", async () => {
        await gm.page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.5));
        await gm.tracker.locator("[data-do=rollNpcs]").click();
        await expect(gm.tracker.locator("[data-do=initiative]")).toHaveCount(2);
        await gm.page.evaluate(async () => void (await game.combat.rollAll()));
        await expect(gm.tracker.locator(".q-turn-health")).toHaveCount(5);
        await expect(rowOf(player, "Thug (3)")).toBeVisible();
        await expect(player.tracker.locator(".q-turn-health")).toHaveCount(2);
      });

      await test.step("a click on a row aims, and one on a weapon attacks", async () => {
        await playUntilAttack(gm, /Thug/);
        await expect(currentRow(player)).toContainText("Thug");
        await expect(player.tracker.locator(".q-attacks, [data-do=aim]")).toHaveCount(0);
        await rowOf(gm, "Bo").locator("[data-do=aim]").click();
        await expect(currentRow(gm).locator(".q-attacks-target b")).toHaveText("Bo");
        await expect(currentRow(gm).locator(".q-attack b").first()).toContainText("%");
        await expect(currentRow(gm).locator(".q-attack").first()).toBeFocused();
        await currentRow(gm).locator("[data-do=attack]").first().dblclick();
        await expect.poll(() => attacks(gm)).toEqual([expect.stringMatching(/^Thug \(\d\) > Bo$/)]);
      });

      await test.step("the target outlives a reload, the map changes it, and the dialog starts on it", async () => {
        await gm.reload();
        await playUntilAttack(gm, /Thug/);
        await expect(currentRow(gm).locator(".q-attacks-target b")).toHaveText("Bo");
        await gm.target(hero.token);
        await expect(currentRow(gm).locator(".q-attacks-target b")).toHaveText("Ada");
        await currentRow(gm).locator(".q-attack-options").first().press("Enter");
        await expect(gm.window.getByRole("checkbox", { name: "Ada" })).toBeChecked();
        await gm.closeWindows();
      });

      await test.step("those who are ticked attack together", async () => {
        const ticks = currentRow(gm).locator("[data-do=tick][data-id]");
        const count = (await ticks.count()) + 1;
        for (const tick of await ticks.all()) {
          const wasTicked = (await tick.getAttribute("aria-pressed")) === "true";
          await tick.click();
          await expect(tick).toHaveAttribute("aria-pressed", String(!wasTicked));
          if (wasTicked) await tick.click();
        }
        await currentRow(gm)
          .locator("[data-do=groupAttack]", { hasText: `×${count}` })
          .first()
          .click();
        await expect
          .poll(async () => new Set((await attacks(gm)).filter((line) => line.endsWith("Ada"))).size)
          .toBe(count);
      });
      expect(await gm.notifications()).toEqual([]);
    },
  );
}

test("a row selects, pans to and pings its token, and the tracker follows the turn", async ({ createWorld }) => {
  const { gm, hero, foe } = await stage(createWorld, "chiaroscuro");
  const tokens = [hero.token];
  for (let metres = 1; metres <= 24; metres += 1) {
    tokens.push((await gm.placeToken(foe.base, { actorLink: false, name: `Foe ${metres}`, metres })).token);
  }
  await gm.startCombat(tokens);
  await gm.page.evaluate(() => {
    globalThis.pans = [];
    Hooks.on("canvasPan", (_canvas, { x, y }) => globalThis.pans.push({ x, y }));
  });
  const centre = await gm.page.evaluate((uuid) => fromUuidSync(uuid).object.center, tokens[2]);
  const row = rowOf(gm, "Foe 2");

  await row.getByRole("button", { name: "Select the token" }).click();
  await row.getByRole("button", { name: "More" }).click();
  await row.getByRole("button", { name: "Centre" }).click();
  await row.getByRole("button", { name: "Ping" }).click();
  expect(
    await gm.page.evaluate(() => [
      canvas.tokens.controlled.map(({ name }) => name),
      globalThis.pans,
      previewTable.pings,
    ]),
  ).toEqual([["Foe 2"], [centre, centre], [centre]]);

  // Left open, the menu would close at the first click, and the rows would move under the second.
  await row.getByRole("button", { name: "More" }).click();
  await expect(row.locator(".q-turn-menu")).toHaveCount(0);
  await row.getByRole("button", { name: "Select the token" }).dblclick();
  await expect(gm.window.locator(".q-root")).toBeVisible();
  await gm.closeWindows();

  await row.click({ button: "right" });
  await gm.page.getByRole("menuitem", { name: "Remove combatant" }).click();
  await expect(row).toHaveCount(0);

  await gm.page.evaluate(async () => {
    await game.combat.rollAll();
    for (let turn = 0; turn < 22; turn += 1) await game.combat.nextTurn();
    await ui.combat.render();
  });
  await expect(gm.tracker.locator(".q-turn").first()).not.toBeInViewport();
  await expect(currentRow(gm)).toBeInViewport({ ratio: 1 });
});
