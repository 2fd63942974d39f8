import { cardIn, GAMES, offersOn, roll, take } from "../support/cast.ts";
import { expect, FAULT_MESSAGE, test } from "../support/table.ts";
import { payingTable } from "./paying.ts";

const paid = (count: number) => ({ points: count, cards: count });
const never = new Promise(() => undefined);

for (const id of GAMES) {
  test(`${id}: a write that fails, first or second, costs nothing`, async ({ createWorld, allowError }) => {
    allowError(FAULT_MESSAGE);
    const { table, prepare, books } = await payingTable(createWorld, id);
    const player = await table.join("player1");
    const pay = await prepare(player);
    for (const type of ["Actor", "ChatMessage"]) {
      table.server.fault({ match: { type }, fail: true, times: 1 });
      expect(await pay()).toBeNull();
      expect(books()).toEqual(paid(0));
      expect((await player.notifications()).at(-1)).toContain("Nothing was spent");
    }
    const card = await pay();
    expect(books()).toEqual(paid(1));
    table.server.fault({ match: { type: "ChatMessage" }, fail: true, times: 1 });
    expect(await take(player, card, "undo")).toBe(false);
    expect(books()).toEqual(paid(1));
    expect(await take(player, card, "undo")).toBe(true);
    expect(books()).toEqual(paid(0));
  });

  test(`${id}: two GMs, one in two tabs, charge once, and the other takes over half way`, async ({ createWorld }) => {
    const { table, gm, prepare, books } = await payingTable(createWorld, id);
    const [otherTab, gm2, player] = [await table.join("gm"), await table.join("gm2"), await table.join("player1")];
    const pay = await prepare(player);
    const before = table.server.writes.length;
    await pay();
    expect(books()).toEqual(paid(1));
    expect(table.server.writes.slice(before).map(({ type }) => type)).toEqual(["Actor", "ChatMessage"]);

    const payAgain = await prepare(player);
    const [leaving, staying] = (await gm.page.evaluate(() => game.user.isActiveGM))
      ? [[otherTab, gm], gm2]
      : [[gm2], gm];
    table.server.fault({ match: { type: "ChatMessage" }, delay: never, times: 1 });
    const paying = payAgain();
    await expect.poll(books).toEqual({ points: 2, cards: 1 });
    for (const seat of leaving) await seat.leave();
    await expect(cardIn(staying, await paying)).toBeVisible();
    expect(books()).toEqual(paid(2));
  });

  test(`${id}: with no GM, two owners pay and undo, and a tab closed half way ends whole`, async ({ createWorld }) => {
    const { table, gm, prepare, books } = await payingTable(createWorld, id);
    await gm.leave();
    const [first, second] = [await table.join("player1"), await table.join("player2")];
    const payments = [await prepare(first), await prepare(second)];
    const slow = table.server.fault({ match: { type: "Actor" }, delay: 150 });
    const cards = await Promise.all(payments.map((pay) => pay()));
    slow();
    expect(books()).toEqual(paid(2));
    expect(await take(second, cards[1], "undo")).toBe(true);
    expect(await take(first, cards[0], "undo")).toBe(true);
    expect(books()).toEqual(paid(0));

    await second.leave();
    const pay = await prepare(first);
    table.server.fault({ match: { type: "ChatMessage" }, delay: never, times: 1 });
    const cutShort = pay().catch(() => "closed");
    await expect.poll(books).toEqual({ points: 1, cards: 0 });
    await first.leave();
    expect(await cutShort).toBe("closed");
    await table.join("player1");
    await expect.poll(books).toEqual(paid(1));
  });

  test(`${id}: under lag, repeated clicks undo once, and deleting a card refunds nothing`, async ({ createWorld }) => {
    const { table, gm, prepare, books } = await payingTable(createWorld, id);
    const player = await table.join("player1");
    const kept = await (await prepare(player))();
    const card = await (await prepare(player))();
    let release;
    table.server.fault({ delay: new Promise((resolve) => (release = resolve)) });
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
    expect((await offersOn(player, card)).some(({ id }) => id === "undo")).toBe(id === "chiaroscuro");

    await player.delete(`ChatMessage.${kept}`);
    await (
      await prepare(player)
    )();
    expect(books()).toEqual({ points: 2, cards: 1 });
  });
}

test("a player's undo of what an NPC gained ends whole when the GM leaves half way", async ({ createWorld }) => {
  const { table, gm, hero, foes, skill } = await payingTable(createWorld, "loss");
  const foe = await gm.placeToken(foes[0]);
  const [gm2, player] = [await table.join("gm2"), await table.join("player1")];
  const [leaving, staying] = (await gm.page.evaluate(() => game.user.isActiveGM)) ? [gm, gm2] : [gm2, gm];
  const banked = async () => (await staying.read<object[]>(foe.actor, "system.bank")).length;
  await player.target(foe.token);
  await player.queueDice(2);
  const card = await roll(player, hero, skill, { declare: { raises: 5 } });
  await expect.poll(banked).toBe(1);

  table.server.fault({ match: { type: "ChatMessage" }, delay: never, times: 1 });
  const undoing = take(player, card, "undo");
  await expect.poll(banked).toBe(0);
  await leaving.leave();
  expect(await undoing).toBe(true);
  expect(await banked()).toBe(0);
  expect(await offersOn(player, card)).toEqual([]);
});
