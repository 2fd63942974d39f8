import { cardIn, importCast, roll, skillOf } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { findOnSheet, seatParty } from "./party.ts";

declare const thrown: { results: number[]; look: string }[][];

/** Does what Dice So Nice documents: throws the dice of each new message unless it is flagged `skip`. */
function mockDiceSoNice({ page }: Seat) {
  return page.evaluate(() => {
    Object.assign(window, { thrown: [] });
    const show = async ({ dice }: any) =>
      thrown.push(
        dice.map(({ results, options }: any) => ({
          results: results.map(({ result }: any) => result),
          look: JSON.stringify(options.appearance ?? null),
        })),
      );
    game.dice3d = { showForRoll: show, waitFor3DAnimationByMessageID: async () => true };
    Hooks.on("createChatMessage", (message: any) => {
      if (!message.flags["dice-so-nice"]?.skip) message.rolls.forEach(show);
    });
  });
}

test("each message mode shows the card to its readers only", async ({ createWorld }) => {
  const { table, gm, hero } = await seatParty(createWorld, "chiaroscuro");
  const [other, roller] = [await table.join("player2"), await table.join("player1")];
  const skill = await findOnSheet(await roller.openSheet(hero), ".q-chi-skills [data-do=roll]");
  const readers = { public: [gm, roller, other], gm: [gm, roller], blind: [gm], self: [roller] };
  for (const [index, mode] of (["public", "gm", "blind", "self"] as const).entries()) {
    await roller.setMode(mode);
    await skill.click({ modifiers: ["Shift"] });
    for (const seat of [gm, roller, other]) {
      await expect(seat.messages).toHaveCount(index + 1);
      await expect(seat.lastMessage.locator(".q-total"), mode).toHaveCount(readers[mode].includes(seat) ? 1 : 0);
    }
  }
});

test("Dice So Nice gets distinct Destin and Tendance dice, and nothing of an unseen roll", async ({ createWorld }) => {
  const { table, gm, hero } = await seatParty(createWorld, "prophecy");
  await gm.page.evaluate(async () => void (await game.settings.set("quatuor", "nadirRules", { destiny: "always" })));
  const [celt] = (await importCast(gm, "nadir")).heroes;
  const player = await table.join("player1");
  await mockDiceSoNice(player);
  await roll(gm, hero, await skillOf(gm, hero), { mode: "unseen" });
  await player.queueDice(3, 5, 7, 2, 4, 9);
  await roll(player, hero, await skillOf(gm, hero), { declare: { tendencies: true } });
  await roll(player, celt, await skillOf(gm, celt));
  const [tendencies, destiny, ...others] = await player.page.evaluate(() => thrown);
  expect(tendencies.map(({ results }) => results)).toEqual([[3], [5], [7]]);
  expect(new Set(tendencies.map(({ look }) => look)).size).toBe(3);
  expect(destiny.map(({ results }) => results)).toEqual([[2, 4], [9]]);
  expect(destiny[1].look).not.toBe(destiny[0].look);
  expect(others).toEqual([]);
});

test("a hook can change or cancel a roll, and another hears of its card", async ({ createWorld }) => {
  const { gm, hero } = await seatParty(createWorld, "chiaroscuro");
  await gm.page.evaluate(() => {
    Hooks.once("quatuor.preRoll", () => false);
    Hooks.on("quatuor.preRoll", (_actor: any, { data }: any) => void (data.difficulty = 23));
    Hooks.on("quatuor.roll", (actor: any, message: any) => ui.notifications.info(`${actor.uuid} ${message.id}`));
  });
  const skill = await skillOf(gm, hero);
  expect(await roll(gm, hero, skill)).toBeNull();
  const card = await roll(gm, hero, skill);
  await expect(gm.messages).toHaveCount(1);
  await expect(cardIn(gm, card!).locator(".q-target")).toContainText("23");
  expect(await gm.notifications()).toEqual([`${hero} ${card}`]);
});
