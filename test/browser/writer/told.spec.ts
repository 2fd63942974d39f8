import { expect, test } from "../support/table.ts";
import { freezeAfterTicket, moveClock } from "./freeze.ts";
import { hold, never, payingTable, waitOf, WITH_THE_ROLL } from "./paying.ts";

const paid = (count: number) => ({ points: count, cards: count });
const MINUTE = 60_000;

test("a GM who freezes between the ticket and the request applies it only if the player still waits for it", async ({
  createWorld,
}) => {
  const { table, gm, prepare, books } = await payingTable(createWorld, WITH_THE_ROLL);
  const player = await table.join("player1");
  const pay = await prepare(player);
  const requestsSent = () => table.server.emits.filter(({ payload }) => payload.requests).length;

  /** Pays while the GM sleeps for a minute, of which the player's clock counts `waitedMs`. */
  async function payDuringFreeze(waitedMs: number) {
    const { frozen, wake } = await freezeAfterTicket(gm, MINUTE);
    const sentBefore = requestsSent();
    const paying = pay();
    await frozen;
    await expect.poll(requestsSent).toBe(sentBefore + 1);
    await moveClock(player, waitedMs);
    await expect(waitOf(player)).toContainText(/Waiting for .*’s browser/);
    await wake();
    return paying;
  }

  expect(await payDuringFreeze(-MINUTE), "within the player's deadline").not.toBeNull();
  expect(books()).toEqual(paid(1));
  expect(await player.notifications()).toEqual([]);

  expect(await payDuringFreeze(MINUTE), "past it").toBeNull();
  expect(await player.notifications()).toEqual([expect.stringContaining("Nothing was done or spent")]);
  expect(await pay()).not.toBeNull();
  expect(books()).toEqual(paid(2));
});

test("a click behind a write that the server holds is given up in the server's name", async ({ createWorld }) => {
  const { table, gm, prepare, books } = await payingTable(createWorld, WITH_THE_ROLL);
  const pay = await prepare(gm);
  const release = hold(table.server, { type: "ChatMessage" });
  const first = pay();
  await expect.poll(books).toEqual({ points: 1, cards: 0 });
  const knocks = () => table.server.emits.filter(({ payload }) => payload.topic === "question").length;
  const knocksBefore = knocks();
  const second = pay();
  // The first click knocks too, but five times less often.
  await expect.poll(knocks).toBeGreaterThan(knocksBefore + 2);
  await moveClock(gm, MINUTE);
  expect(await second).toBeNull();
  expect(await gm.notifications()).toEqual([expect.stringContaining("The server is not answering")]);
  release();
  expect(await first).not.toBeNull();
  expect(books()).toEqual(paid(1));
});

test("a payment that outlives its writer is not also reported as taken back", async ({ createWorld }) => {
  const { table, gm, prepare, books } = await payingTable(createWorld, WITH_THE_ROLL);
  const player = await table.join("player1");
  table.server.fault({ match: { type: "ChatMessage", userId: gm.userId }, delay: never });
  const paying = (await prepare(player))();
  await expect.poll(books).toEqual({ points: 1, cards: 0 });
  await player.page.clock.install();
  await gm.leave();
  expect(await paying).not.toBeNull();
  await player.page.clock.runFor(MINUTE);
  expect(books()).toEqual(paid(1));
  expect(await player.notifications()).toEqual([]);
});
