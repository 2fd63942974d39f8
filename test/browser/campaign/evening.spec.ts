import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { poolsOf } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { button, dialogOf, findOnSheet, itemNames, openPanel, seatParty, submit } from "../table/party.ts";
import { saveForRelease } from "../worlds/save-release.ts";

const PARTY = "Actor.quatuorTheParty0";

interface Play {
  /** A kind of price, a score of that kind, and which way is better. */
  raised: [kind: string, path: string, by: number];
  /** A wound, and the rate at which it heals within five days. */
  wound: [path: string, by: number];
  rate: [input: string, typed: string];
}

const PLAY: Record<string, Play> = {
  chiaroscuro: {
    raised: ["characteristic", "characteristics.intellect", 1],
    wound: ["health.value", -5],
    rate: ["rates.vitality.points", "1"],
  },
  nadir: {
    raised: ["trait", "traits.intellect", -1],
    wound: ["wounds.open", 2],
    rate: ["rates.levels.daysByLevel.0", "2"],
  },
  prophecy: {
    raised: ["attribute", "attributes.mental", 1],
    wound: ["wounds.serious", 1],
    rate: ["rates.serious.days", "5"],
  },
  loss: { raised: ["trait", "traits.mind", 1], wound: ["wounds", 5], rate: ["rates.wounds.points", "1"] },
};

/** Fills the open dialog and submits it. */
async function answer(seat: Seat, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await dialogOf(seat).locator(`[name="${name}"]`).fill(value);
  await submit(seat);
  await expect(dialogOf(seat)).toHaveCount(0);
}

for (const id of GAME_IDS) {
  test(`${id}: one evening ends and the next begins`, sweepUnless(id, "loss"), async ({ createWorld }) => {
    const { raised, wound, rate } = entryFor(id, PLAY, "PLAY of test/browser/campaign/evening.spec.ts");
    const [kind, score, by] = raised;
    const { table, gm, heroes, hero, foes } = await seatParty(createWorld, id);
    const player = await table.join("player1");
    const valueOf = (actor: string, path: string) => expect.poll(() => gm.read(actor, `system.${path}`));
    const coinsOf = async (actor: string) => (await gm.read<number>(actor, "system.purse.c0")) ?? 0;
    const healthy = (await poolsOf(gm, hero))[wound[0]];
    let panel = await openPanel(gm);

    await test.step("the GM gathers the loot of two fallen foes, and splits it", async () => {
      await button(panel, "Coins").click();
      await answer(gm, { "rows.c0.name": "Sou" });
      const items = [{ type: `${id}Gear`, name: "Storm lantern" }];
      const thug = await gm.createActor({ type: `${id}Npc`, name: "Thug", system: { purse: { c0: 7 } }, items });
      for (const { actor } of [await gm.placeToken(thug), await gm.placeToken(thug)]) {
        await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("dead")), actor);
      }
      await player.page.evaluate(([hero, path, by]) => game.system.api.adjust(hero, path, by), [hero, ...wound]);
      await panel.locator("[data-do=gatherLoot]").click();
      await expect(player.lastMessage).toContainText("Thug (2) 7 Sou, Storm lantern");
      await valueOf(PARTY, "purse.c0").toBe(14);

      const before = await Promise.all(heroes.map(coinsOf));
      await button(panel, "Split the coins").click();
      await answer(gm, {});
      await valueOf(PARTY, "purse.c0").toBe(2);
      expect(await Promise.all(heroes.map(coinsOf))).toEqual(before.map((coins) => coins + 3));
    });

    await test.step("a player takes a lantern from the stash, and gives it to another", async () => {
      await (await player.showTab("actors")).locator(".q-party-button").click();
      await button(player.page.locator(".q-sheet:has(.q-party-members)"), "Take").click();
      await answer(player, { quantity: "1" });
      await player.closeWindows();
      await expect.poll(() => itemNames(player, hero)).toContain("Storm lantern");

      const row = await findOnSheet(await player.openSheet(hero), '.q-item:has-text("Storm lantern")');
      await row.hover();
      await button(row, "Give: Storm lantern").click();
      await dialogOf(player).locator("[name=to]").selectOption(heroes[1]);
      await answer(player, {});
      await expect.poll(() => itemNames(gm, heroes[1])).toContain("Storm lantern");
      await expect.poll(() => itemNames(gm, hero)).not.toContain("Storm lantern");
    });

    const experience = await gm.read<number>(hero, "system.experienceLeft");
    await test.step("the GM awards experience and prices it, and everyone leaves", async () => {
      await button(panel, "Award experience").click();
      await answer(gm, { amount: "10" });
      await valueOf(hero, "experienceLeft").toBe(experience + 10);
      await button(panel, "Experience prices").click();
      await answer(gm, { [kind]: "6" });
      await expect.poll(() => table.server.store.Setting.map(({ key }) => key)).toContain(`quatuor.${id}PriceRules`);
      for (const seat of [gm, player]) await seat.reload();
    });

    await test.step("the next evening, the player buys a level and takes it back", async () => {
      const level = await gm.read<number>(hero, `system.${score}`);
      const sheet = await player.openSheet(hero);
      await button(sheet, "Experience").click();
      await sheet.locator(`[data-ware="${score}"]`).click();
      await valueOf(hero, score).toBe(level + by);
      await valueOf(hero, "experienceLeft").toBe(experience + 4);
      await sheet.locator("[data-key=latest]").click();
      await valueOf(hero, score).toBe(level);
      await valueOf(hero, "experienceLeft").toBe(experience + 10);
    });

    await test.step("five days of rest heal the wound, on one card that can be undone", async () => {
      const health = () => expect.poll(async () => (await poolsOf(player, hero))[wound[0]]);
      await health().toBe(healthy + wound[1]);
      panel = await openPanel(gm);
      await button(panel, "Days pass").click();
      await answer(gm, { [rate[0]]: rate[1], days: "5" });
      await expect(gm.lastMessage).toContainText("5 days pass");
      await health().toBe(healthy);
      await button(gm.lastMessage, "Undo").click();
      await health().toBe(healthy + wound[1]);
    });

    await saveForRelease(id, table, gm, [hero, heroes[1], foes[0], foes[0]]);
  });
}
