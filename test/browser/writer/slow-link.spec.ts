import { cardIn, take } from "../support/cast.ts";
import { SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { hold, never, payingTable, seesGone, waitOf, WITH_THE_ROLL } from "./paying.ts";

const paid = (count: number) => ({ points: count, cards: count });
const WEEK = 7 * 24 * 3600 * 1000;

/** Stops every script and timer of a tab until the returned function is called. */
async function freeze({ page }: Seat): Promise<() => Promise<void>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
  void devtools.send("Runtime.evaluate", { expression: "debugger" }).catch(() => undefined);
  await paused;
  return () => devtools.detach();
}

function moveClock({ page }: Seat, ms: number) {
  return page.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, ms);
}

/** Resolves once the writer has dealt with all that this seat sent before. */
function drain({ page }: Seat, hero: string) {
  return page.evaluate((hero) => game.system.api.adjust(hero, fromUuidSync(hero).system.pools()[0].path, 0), hero);
}

async function adjustMany({ page }: Seat, hero: string, times: number) {
  await page.evaluate(
    async ({ hero, times }) => {
      for (let time = 0; time < times; time += 1) await game.system.api.adjust(hero, "luck.value", time % 2 ? 1 : -1);
    },
    { hero, times },
  );
}

test("a wait is shown, and what a player is told is what happens when the GM's tab freezes", async ({
  createWorld,
}) => {
  const { table, gm, hero, prepare, books } = await payingTable(createWorld, WITH_THE_ROLL);
  const player = await table.join("player1", { language: "fr" });
  const pay = await prepare(player);

  await test.step("clocks a week apart and a storage that refuses everything stop nothing", async () => {
    await moveClock(gm, WEEK);
    for (const { page } of [gm, player]) {
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
    }
    expect(await pay()).not.toBeNull();
    expect(books()).toEqual(paid(1));
    await expect(waitOf(player)).toBeEmpty();
  });

  await test.step("a click that was given up on is not applied when the GM wakes", async () => {
    const wake = await freeze(gm);
    const paying = pay();
    await expect(waitOf(player)).toContainText("son navigateur tarde à répondre");
    await expect(waitOf(player)).toBeInViewport();
    await player.page.screenshot({ path: test.info().outputPath("waiting.png") });
    await moveClock(player, 60_000);
    expect(await paying).toBeNull();
    expect(await player.notifications()).toEqual([expect.stringContaining("Rien n’a été fait ni dépensé")]);
    await expect(waitOf(player)).toBeEmpty();
    await wake();
    expect(await drain(player, hero)).toBe(true);
    expect(books()).toEqual(paid(1));
  });

  await test.step("a click that the GM has begun is waited for, past any deadline", async () => {
    const release = hold(table.server, { type: "ChatMessage" });
    const paying = pay();
    await expect.poll(books).toEqual({ points: 2, cards: 1 });
    const wake = await freeze(gm);
    await moveClock(player, 60_000);
    const sent = () => table.server.emits.filter(({ userId }) => userId === player.userId).length;
    const sentBefore = sent();
    await expect.poll(sent, { message: "it knocks again", timeout: 30_000 }).toBeGreaterThan(sentBefore);
    await expect(waitOf(player)).not.toBeEmpty();
    release();
    await wake();
    expect(await paying).not.toBeNull();
    expect(books()).toEqual(paid(2));
    expect(await player.notifications()).toHaveLength(1);
    await expect(waitOf(player)).toBeEmpty();
  });
});

test(
  "a GM's second tab leaves a busy first one to write, and takes over from one that is frozen or gone",
  SWEEP,
  async ({ createWorld }) => {
    const { table, gm, hero, prepare, books } = await payingTable(createWorld, WITH_THE_ROLL);
    const player = await table.join("player1");
    const pay = await prepare(player);
    await drain(player, hero);
    const otherTab = await table.join("gm");
    await otherTab.page.evaluate(() => {
      globalThis.written = 0;
      Hooks.on("preCreateChatMessage", () => void (globalThis.written += 1));
    });
    const writtenByOtherTab = () => otherTab.page.evaluate(() => globalThis.written);
    const sentBy = (seat: Seat) => table.server.emits.filter(({ userId }) => userId === seat.userId);
    await drain(player, hero);

    await test.step("busy for three knocks", async () => {
      const wake = await freeze(gm);
      const knocksBefore = sentBy(player).length;
      const paying = pay();
      await expect.poll(() => sentBy(player).length, { intervals: [50] }).toBeGreaterThanOrEqual(knocksBefore + 3);
      await wake();
      expect(await paying).not.toBeNull();
      expect([books(), await writtenByOtherTab()]).toEqual([paid(1), 0]);
    });

    await test.step("frozen", async () => {
      const wake = await freeze(gm);
      expect(await pay()).not.toBeNull();
      expect([books(), await writtenByOtherTab()]).toEqual([paid(2), 1]);
      await wake();
    });

    await test.step("a tab that is reloaded says that it leaves", async () => {
      await gm.reload();
      expect(sentBy(gm).map(({ payload }) => payload)).toContainEqual(expect.objectContaining({ leaves: true }));
      expect(await pay()).not.toBeNull();
      expect(books()).toEqual(paid(3));
    });
  },
);

test("a tab closed on a payment is never charged later, and an old Undo is shown as closed", async ({
  createWorld,
}) => {
  const { table, gm, hero, prepare, books } = await payingTable(createWorld, WITH_THE_ROLL);
  async function payAndClose(isUnderWay: (seat: Seat) => Promise<unknown>) {
    const player = await table.join("player1");
    const paying = (await prepare(player))().catch(() => "closed");
    await isUnderWay(player);
    await player.leave();
    expect(await paying).toBe("closed");
  }

  const wake = await freeze(gm);
  await payAndClose((player) => expect(waitOf(player)).not.toBeEmpty());
  await wake();
  await drain(gm, hero);
  expect(books(), "the GM had not taken it").toEqual(paid(0));

  const release = hold(table.server, { type: "ChatMessage" });
  await payAndClose(() => expect.poll(books).toEqual({ points: 1, cards: 0 }));
  release();
  await expect.poll(books, "the GM had taken it").toEqual(paid(1));

  const card = table.server.store.ChatMessage[0]._id;
  const undo = cardIn(gm, card).locator("[data-offer=undo]");
  await adjustMany(gm, hero, 48);
  await expect(undo).toBeEnabled();
  await adjustMany(gm, hero, 4);
  await expect(undo).toBeDisabled();
  expect(await undo.evaluate((button) => button.outerHTML)).toContain("too old to undo");
  expect(await take(gm, card, "undo")).toBe(false);

  await gm.delete(`ChatMessage.${card}`);
  await drain(await table.join("player1"), hero);
  expect(books()).toEqual({ points: 1, cards: 0 });
});

test(
  "the next writer takes back a charge with no card, but not one whose card was deleted",
  SWEEP,
  async ({ createWorld }) => {
    const { table, gm, hero, prepare, pay, books } = await payingTable(createWorld, WITH_THE_ROLL);
    const player = await table.join("player1");
    const stop = table.server.fault({ match: { type: "ChatMessage", userId: gm.userId }, delay: never });
    const cutShort = (await prepare(gm))().catch(() => "closed");
    await expect.poll(books).toEqual({ points: 1, cards: 0 });
    await expect(waitOf(gm)).toContainText("Waiting for the server");
    await gm.leave();
    await cutShort;
    stop();
    await seesGone(player, gm);
    await expect.poll(books).toEqual(paid(0));

    await player.delete(`ChatMessage.${await pay(player)}`);
    await player.leave();
    const back = await table.join("gm");
    await drain(back, hero);
    expect(books()).toEqual({ points: 1, cards: 0 });

    await pay(back);
    await back.page.evaluate(() => game.messages.flush());
    await back.reload();
    await drain(back, hero);
    expect(books()).toEqual({ points: 2, cards: 0 });
  },
);
