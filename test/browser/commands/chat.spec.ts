import { attack, landBlow, stage } from "../faults/stage.ts";
import { cardIn, importCast, poolsOf, roll } from "../support/cast.ts";
import type { Seat } from "../support/seat.ts";
import { expect, test } from "../support/table.ts";
import { choose, savedBy } from "./menus.ts";

const exportedBy = (seat: Seat) => savedBy(seat, () => seat.page.evaluate(() => game.messages.export()));

async function swim(seat: Seat, actor: string, face: number, options: object = {}): Promise<string> {
  await seat.queueDice(face);
  return (await roll(seat, actor, "swimming", { difficulty: 15, ...options })) ?? "";
}

test("a card pops out, keeps what modules add, and is exported as its reader sees it", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const gm = await table.join("gm");
  const [hero = ""] = (await importCast(gm, "prophecy")).heroes;
  const player = await table.join("player1");
  await player.page.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_message: unknown, element: HTMLElement) => {
      const total = element.querySelector(".q-total")?.textContent ?? "nothing";
      element.querySelector(".message-content")?.append(`A module read ${total}`);
    });
  });
  const card = await swim(player, hero, 4);
  const total = await cardIn(player, card).locator(".q-total").innerText();
  const verdict = (await cardIn(player, card).locator(".q-verdict").innerText()).trim();

  await test.step("a module's hook finds the card, and what it adds stays", async () => {
    await expect(cardIn(player, card)).toContainText(`A module read ${total}`);
  });

  await test.step("the export holds the result, and no secret", async () => {
    await swim(player, hero, 7, { mode: "blind" });
    await swim(gm, hero, 8, { difficulty: 35, hidden: true });
    await swim(gm, hero, 9, { mode: "unseen" });
    await player.page.waitForFunction(() => game.messages.size === 4);
    const forGm = await savedBy(gm, () => gm.page.getByRole("button", { name: "Export Chat Log" }).click());
    for (const text of [`Total: ${total}`, verdict, "Die: 4", "Die: 7", "Die: 8", "Die: 9", "ND 35"]) {
      expect(forGm).toContain(text);
    }
    const forPlayer = await exportedBy(player);
    expect(forPlayer.match(/Die: \d+/g)).toEqual(["Die: 4", "Die: 8"]);
    expect(forPlayer.match(/ND \d+/g)).toEqual(["ND 15"]);
    expect(forPlayer).not.toContain("d10");
  });

  await test.step("a stored card without the flag pops out, and its buttons work there", async () => {
    expect(await player.read(`ChatMessage.${card}`, "_source.flags")).toEqual({});
    await choose(cardIn(player, card), "Pop Out Message");
    const popout = player.page.locator(".chat-popout");
    await expect(popout).toContainText(`A module read ${total}`);
    await popout.locator("[data-offer]:not([aria-disabled])").first().click();
    await expect.poll(() => gm.read<unknown[]>(`ChatMessage.${card}`, "system.moves")).toHaveLength(1);
    await choose(cardIn(gm, card), "Delete");
    await expect(popout).toHaveCount(0);
  });
});

test("Make Private and Reveal To Everyone take a whole exchange, and deleting refunds nothing", async ({
  createWorld,
}) => {
  const { gm, join, hero, friend } = await stage(createWorld, "prophecy");
  const onlooker = await join("player3");
  const readable = () => onlooker.page.evaluate(() => game.messages.map((message) => message.isContentVisible));
  await swim(gm, hero.actor, 1, { declare: { mastery: 1 } });
  const blow = await attack(gm, hero.actor, friend.token);
  await choose(cardIn(gm, blow), "Pop Out Message");
  await landBlow(gm, blow);
  // The log now draws the exchange in its newest message. The popout keeps showing it.
  await expect(cardIn(gm, blow)).toBeHidden();
  await expect(gm.page.locator(".chat-popout .q-block")).toBeVisible();
  await gm.closeWindows();
  await expect.poll(readable).toEqual([true, true, true]);

  await choose(gm.lastMessage, "Make Private");
  await expect.poll(readable).toEqual([true, false, false]);
  await expect(onlooker.messages.locator(".q-total")).toHaveCount(1);
  await choose(gm.lastMessage, "Reveal To Everyone");
  await expect.poll(readable).toEqual([true, true, true]);

  const pools = await poolsOf(gm, hero.actor);
  await choose(gm.messages.first(), "Delete");
  await expect.poll(readable).toHaveLength(2);
  await gm.page.getByRole("button", { name: "Clear the chat" }).click();
  await gm.window.getByRole("button", { name: "Yes" }).click();
  await expect(onlooker.messages).toHaveCount(0);
  expect(await poolsOf(gm, hero.actor)).toEqual(pools);
  expect(await gm.notifications()).toEqual([]);
});
