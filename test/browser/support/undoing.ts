import { expect, type Seat } from "./table.ts";

/** Clicks Undo on an exchange, newest step first, until its first card is withdrawn. Returns the number of clicks. */
export async function undoExchange(seat: Seat, firstCard: string): Promise<number> {
  const { page } = seat;
  const storedCards = () => page.evaluate(() => JSON.stringify(game.messages.map((each) => each.toObject().system)));
  const isWithdrawn = () =>
    page.evaluate((id) => game.messages.get(id).system.moves.some(({ name }) => name === "cancel"), firstCard);
  const message = seat.messageWith(firstCard);
  await seat.showTab("chat");

  let clicks = 0;
  for (; !(await isWithdrawn()); clicks += 1) {
    const before = await storedCards();
    // A block folds by itself once it is settled.
    await expect(async () => {
      const folded = message.locator(".q-fold:not([open]) > summary");
      if ((await folded.count()) > 0) await folded.click({ timeout: 1000 });
      await message.locator("[data-offer=undo]:not([aria-disabled])").last().click({ timeout: 1000, trial: true });
    }).toPass({ timeout: 15_000 });
    await message.locator("[data-offer=undo]:not([aria-disabled])").last().click();
    await expect.poll(storedCards, { intervals: [30] }).not.toBe(before);
  }
  return clicks;
}
