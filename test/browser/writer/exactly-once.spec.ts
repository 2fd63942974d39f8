import { cardIn, offersOn, roll, take } from "../support/cast.ts";
import { SWEEP } from "../support/sweep.ts";
import { expect, FAULT_MESSAGE, test } from "../support/table.ts";
import { AFTER_THE_ROLL, hold, never, payingTable, seesActiveGm, seesGone, waitOf, WITH_THE_ROLL } from "./paying.ts";

const paid = (count: number) => ({ points: count, cards: count });

for (const payment of [WITH_THE_ROLL, AFTER_THE_ROLL]) {
  test.describe(payment.name, payment === WITH_THE_ROLL ? {} : SWEEP, () => {
    test("a write that fails costs nothing, and clicks repeated under lag undo once", async ({
      createWorld,
      allowError,
    }) => {
      allowError(FAULT_MESSAGE);
      const { table, gm, prepare, pay, books } = await payingTable(createWorld, payment);
      const player = await table.join("player1");

      await test.step("the first or the second write fails", async () => {
        const payNow = await prepare(player);
        for (const type of ["Actor", "ChatMessage"]) {
          const told = (await player.notifications()).length;
          table.server.fault({ match: { type }, fail: true, times: 1 });
          expect(await payNow()).toBeNull();
          expect(books()).toEqual(paid(0));
          expect((await player.notifications()).slice(told)).toEqual([expect.stringContaining("Nothing was spent")]);
        }
        const card = await payNow();
        expect(books()).toEqual(paid(1));
        table.server.fault({ match: { type: "ChatMessage" }, fail: true, times: 1 });
        expect(await take(player, card, "undo")).toBe(false);
        expect(books()).toEqual(paid(1));
        expect(await take(player, card, "undo")).toBe(true);
        expect(books()).toEqual(paid(0));
      });

      const kept = await pay(player);
      await test.step("the player and the GM click Undo again and again", async () => {
        const card = await pay(player);
        const release = hold(table.server);
        for (const seat of [player, gm]) {
          const undo = cardIn(seat, card).locator("[data-offer=undo]");
          await undo.dblclick();
          await undo.click();
        }
        release();
        await expect
          .poll(async () => [...(await gm.notifications()), ...(await player.notifications())].join())
          .toContain("changed meanwhile");
        expect(books()).toEqual(paid(1));
        // Where the point was paid by a move, the roll itself is left to undo.
        const canUndo = async () => (await offersOn(player, card)).some(({ id }) => id === "undo");
        await expect.poll(canUndo).toBe("offer" in payment);
      });

      await test.step("deleting a card refunds nothing", async () => {
        await player.delete(`ChatMessage.${kept}`);
        await pay(player);
        expect(books()).toEqual({ points: 2, cards: 1 });
      });
    });

    test("two GMs, one in two tabs, charge once, and the other takes over half way", async ({ createWorld }) => {
      const { table, gm, prepare, books, watchWrites } = await payingTable(createWorld, payment);
      const [writer, player] = await Promise.all([table.join("gm2"), table.join("player1")]);
      const otherTab = await table.join("gm2");
      for (const seat of [gm, player]) await seesActiveGm(seat, writer);
      const pay = await prepare(player);
      const written = watchWrites();
      await pay();
      expect(books()).toEqual(paid(1));
      expect(written()).toEqual(["Actor", "ChatMessage"]);

      const payAgain = await prepare(player);
      table.server.fault({ match: { type: "ChatMessage", userId: writer.userId }, delay: never });
      const paying = payAgain();
      await expect.poll(books).toEqual({ points: 2, cards: 1 });
      await otherTab.leave();
      await writer.leave();
      await expect(cardIn(gm, await paying)).toBeVisible();
      expect(books()).toEqual(paid(2));
    });

    test(
      "with no GM, two owners pay and undo, and a tab closed half way ends whole",
      SWEEP,
      async ({ createWorld }) => {
        const { table, gm, prepare, books } = await payingTable(createWorld, payment);
        await gm.leave();
        const [first, second] = await Promise.all([table.join("player1"), table.join("player2")]);
        for (const seat of [first, second]) await seesGone(seat, gm);
        await first.page.waitForFunction((id) => game.users.get(id).active, second.userId);
        const payments = [await prepare(first), await prepare(second)];
        // Neither payment is written until both have been asked for.
        const release = hold(table.server, { type: "Actor" });
        const paying = Promise.all(payments.map((pay) => pay()));
        for (const seat of [first, second]) await expect(waitOf(seat)).not.toBeEmpty();
        release();
        const cards = await paying;
        expect(books()).toEqual(paid(2));
        expect(await take(second, cards[1], "undo")).toBe(true);
        expect(await take(first, cards[0], "undo")).toBe(true);
        expect(books()).toEqual(paid(0));

        await second.leave();
        const pay = await prepare(first);
        let isCardHeld = false;
        function isFirstCard({ type }) {
          if (type !== "ChatMessage" || isCardHeld) return false;
          isCardHeld = true;
          return true;
        }
        table.server.fault({ match: isFirstCard, delay: never });
        const cutShort = pay().catch(() => "closed");
        // Were the tab closed before it sent the card, the fault would strike the next tab's instead.
        await expect.poll(() => isCardHeld).toBe(true);
        expect(books()).toEqual({ points: 1, cards: 0 });
        await first.leave();
        expect(await cutShort).toBe("closed");
        const back = await table.join("player1");
        await expect.poll(books).toEqual(paid(0));
        await expect.poll(() => back.notifications()).toEqual([expect.stringContaining("was undone")]);
      },
    );
  });
}

test("a player's undo of what an NPC gained ends whole when the GM leaves half way", async ({ createWorld }) => {
  const { table, gm, hero, foes, skill } = await payingTable(createWorld, { game: "loss" });
  const foe = await gm.placeToken(foes[0]);
  const [writer, player] = await Promise.all([table.join("gm2"), table.join("player1")]);
  for (const seat of [gm, player]) await seesActiveGm(seat, writer);
  const banked = async () => (await gm.read<object[]>(foe.actor, "system.bank")).length;
  await player.target(foe.token);
  await player.queueDice(2);
  const card = await roll(player, hero, skill, { declare: { raises: 5 } });
  await expect.poll(banked).toBe(1);

  table.server.fault({ match: { type: "ChatMessage", userId: writer.userId }, delay: never });
  const undoing = take(player, card, "undo");
  await expect.poll(banked).toBe(0);
  await writer.leave();
  expect(await undoing).toBe(true);
  expect(await banked()).toBe(0);
  expect(await offersOn(player, card)).toEqual([]);
});
