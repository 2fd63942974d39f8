import type { Locator } from "@playwright/test";
import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { poolsOf } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { button, dialogOf, openPanel, seatParty, submit } from "./party.ts";

/** A wound in each game: the pool that it moves, and which way. */
const WOUND: Record<string, [string, number]> = {
  chiaroscuro: ["health.value", -1],
  nadir: ["wounds.open", 1],
  prophecy: ["wounds.light", 1],
  loss: ["wounds", 1],
};

const rowOf = (panel: Locator, actor: string) => panel.locator(`[data-member="${actor.split(".")[1]}"]`);

async function undoLast(gm: Seat) {
  await button(gm.lastMessage, "Undo").click();
  await expect(gm.lastMessage).toContainText("Card undone");
}

async function request(gm: Seat, panel: Locator, tick?: string) {
  const before = await gm.messages.count();
  await button(panel, "Roll request").click();
  await dialogOf(gm).locator("[name=ref]").selectOption({ index: 1 });
  if (tick) await dialogOf(gm).getByRole("checkbox", { name: tick }).check();
  await submit(gm);
  await expect(gm.messages).toHaveCount(before + 1);
}

for (const id of GAME_IDS) {
  test(`${id}: rest, experience and the clock reach only those present, and can be undone`, async ({ createWorld }) => {
    const { gm, heroes, hero } = await seatParty(createWorld, id);
    const absent = heroes[3];
    const panel = await openPanel(gm);
    const [path, by] = entryFor(id, WOUND, "WOUND of test/browser/table/panel.spec.ts");
    const healthy = (await poolsOf(gm, hero))[path];
    for (const actor of [hero, absent]) {
      const before = (await poolsOf(gm, actor))[path];
      // Prophecy's wound tracks show only once a box is ticked.
      if (id === "prophecy") await gm.update(actor, { [`system.${path}`]: 1 });
      else await rowOf(panel, actor).locator(`[data-path="${path}"][data-by="${by}"]`).click();
      await expect(rowOf(panel, actor).locator(`[data-pool="${path}"] b`)).toHaveText(String(before + by));
    }
    await rowOf(panel, absent).getByRole("checkbox").uncheck();
    await expect(rowOf(panel, absent)).toHaveClass(/q-muted/);
    const untouched = await gm.read(absent, "_source.system");

    await button(panel, "Rest").click();
    await submit(gm);
    await expect.poll(async () => (await poolsOf(gm, hero))[path]).toBe(healthy);
    expect(await gm.read(absent, "_source.system")).toEqual(untouched);
    await undoLast(gm);
    expect((await poolsOf(gm, hero))[path]).toBe(healthy + by);

    const experience = await gm.read<number>(hero, "system.experienceLeft");
    await button(panel, "Award experience").click();
    await dialogOf(gm).locator("[name=amount]").fill("7");
    await submit(gm);
    await expect(rowOf(panel, hero)).toContainText(`XP ${experience + 7}`);
    expect(await gm.read(absent, "_source.system")).toEqual(untouched);
    await undoLast(gm);
    await expect(rowOf(panel, hero)).toContainText(`XP ${experience}`);

    const name = await gm.read<string>(absent, "name");
    const heroName = await gm.read<string>(hero, "name");
    const clocks = await panel.locator("[data-do^=clock]").all();
    expect(clocks.length, "buttons of the clock").toBeGreaterThan(0);
    for (const clock of clocks) {
      const [count, pools] = [await gm.messages.count(), await poolsOf(gm, hero)];
      await clock.click();
      await expect(dialogOf(gm).or(gm.messages.nth(count))).toBeVisible();
      for (const tick of await dialogOf(gm).getByRole("checkbox", { name: heroName }).all()) await tick.check();
      if (await dialogOf(gm).isVisible()) await submit(gm);
      await expect(button(gm.messages.nth(count), "Undo")).toBeVisible();
      await expect(gm.messages.nth(count)).not.toContainText(name);
      expect(await gm.read(absent, "_source.system")).toEqual(untouched);
      await undoLast(gm);
      expect(await poolsOf(gm, hero)).toEqual(pools);
    }
  });

  test(
    `${id}: a roll request gathers open, secret and blind answers`,
    sweepUnless(id, "chiaroscuro"),
    async ({ createWorld }) => {
      const { table, gm, heroes, hero } = await seatParty(createWorld, id);
      const player = await table.join("player1");
      const panel = await openPanel(gm);
      for (const actor of heroes.slice(2)) await rowOf(panel, actor).getByRole("checkbox").uncheck();
      await expect(panel.locator(".q-member.q-muted")).toHaveCount(2);
      const name = await gm.read<string>(hero, "name");
      const asked = (seat: Seat, index: number) => seat.page.locator("[data-card-type=request]").nth(index);
      const answerIn = (card: Locator) => card.locator(".q-sides li", { hasText: name });

      await request(gm, panel);
      await expect(asked(player, 0).locator(".q-sides li")).toHaveCount(2);
      await button(asked(player, 0), "Roll").click();
      await expect(dialogOf(player).locator(".q-odds")).toBeVisible();
      await submit(player);
      const total = await player.lastMessage.locator(".q-total").innerText();
      await expect(answerIn(asked(gm, 0))).toContainText(`${total} · `);
      await button(asked(gm, 0), "Do not roll").click();
      await expect(asked(player, 0)).toContainText("does not roll");

      for (const [index, secret] of ["Secret difficulty", "Blind roll"].entries()) {
        await request(gm, panel, secret);
        await button(asked(player, index + 1), "Roll").click();
        await expect(dialogOf(player).locator("[type=submit]")).toBeVisible();
        if (index === 0)
          await expect(player.page.locator(".q-odds").or(asked(player, 1).locator(".q-target"))).toHaveCount(0);
        const before = await player.messages.count();
        await submit(player);
        await expect(player.messages).toHaveCount(before + 1);
        await expect(answerIn(asked(player, index + 1))).toContainText("has answered in secret");
        await expect(answerIn(asked(gm, index + 1))).toContainText(" · ");
        await expect(player.lastMessage.locator(".q-total")).toHaveCount(index === 0 ? 1 : 0);
        await expect(player.lastMessage.locator(".q-verdict")).toHaveCount(0);
        await button(gm.lastMessage, "Reveal the outcome").click();
        await expect(answerIn(asked(player, index + 1))).toContainText(" · ");
      }
    },
  );
}

test("group actions say so when nobody is present, and players have no panel", async ({ createWorld }) => {
  const { table, gm } = await seatParty(createWorld, "prophecy");
  const panel = await openPanel(gm);
  // Every box is unticked before the first of them is saved.
  let release = () => {};
  table.server.fault({ match: { type: "Setting" }, delay: new Promise<void>((resolve) => (release = resolve)) });
  await panel.getByRole("checkbox").evaluateAll((ticks) => ticks.forEach((tick) => (tick as HTMLElement).click()));
  release();
  await expect(panel.locator(".q-member.q-muted")).toHaveCount(4);
  await button(panel, "Rest").click();
  await expect.poll(() => gm.notifications()).toContain("Nobody is ticked. Tick at least one character.");
  const player = await table.join("player1");
  await expect(button(await player.showTab("actors"), "GM’s panel")).toHaveCount(0);
});
