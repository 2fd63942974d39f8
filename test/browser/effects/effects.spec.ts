import type { Locator } from "@playwright/test";
import { stage } from "../faults/stage.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { findOnSheet } from "../table/party.ts";

const STRENGTH = "characteristics.strength";
const dialogOf = (seat: Seat) => seat.page.locator(".q-dialog");

/** Fills in the open dialog, by the end of each input's name, and confirms it. */
async function declare(seat: Seat, values: Record<string, string>) {
  const dialog = dialogOf(seat);
  for (const [name, value] of Object.entries(values)) {
    const input = dialog.locator(`[name="${name}"], [name$=".${name}"]`);
    if (await input.evaluate(({ tagName }) => tagName === "SELECT")) await input.selectOption(value);
    else await input.fill(value);
  }
  await dialog.locator("[type=submit]").click();
  await expect(dialog).toHaveCount(0);
}

const press = (within: Locator, action: string) => within.locator(`[data-do=${action}]`).first().click();

function addItem(seat: Seat, actor: string, data: object): Promise<string> {
  return seat.page.evaluate(
    async ([actor, data]) => (await fromUuidSync(actor).createEmbeddedDocuments("Item", [data]))[0].uuid,
    [actor, data] as const,
  );
}

test("an effect made on a token's sheet counts down on its chips, ends, and comes back with its round", async ({
  createWorld,
}) => {
  const { gm, hero, foe } = await stage(createWorld, "prophecy", { language: "fr" });
  const token = await gm.placeToken(foe.base, { actorLink: false });
  await gm.startCombat([hero.token, token.token]);
  const strength = () => gm.read<number>(token.actor, `system.${STRENGTH}`);
  const usual = await strength();
  const sheet = await gm.openSheet(token.actor);
  await press(sheet, "addEffect");
  await dialogOf(gm).locator('[name$="line0.amount"]').fill("−2");
  await expect(dialogOf(gm)).toContainText("C’est un handicap.");
  await declare(gm, {
    name: "<i>Torpeur",
    "line0.kind": "score",
    "line0.score": STRENGTH,
    ends: "rounds",
    rounds: "2",
  });

  const chips = [sheet.locator(".q-chip"), gm.tracker.locator(".q-passing")];
  for (const chip of chips) await expect(chip).toContainText(/<i>Torpeur.*2 tours/);
  expect(await strength()).toBe(usual - 2);
  const step = (way: string) => gm.page.evaluate((way) => game.combat[way]().then(() => {}), way);
  await step("nextRound");
  for (const chip of chips) await expect(chip).toContainText(/1 tour\b/);
  await step("nextRound");
  for (const chip of chips) await expect(chip).toHaveCount(0);
  expect(await strength()).toBe(usual);
  await step("previousRound");
  for (const chip of chips) await expect(chip).toContainText(/1 tour\b/);
  expect(await strength()).toBe(usual - 2);
  expect(await gm.read(foe.base, "effects.size")).toBe(0);
});

test("a player gives an item an effect and a use, and uses it on a friend", async ({ createWorld }) => {
  const { gm, join, hero, friend } = await stage(createWorld, "prophecy", { language: "fr" });
  const player = await join("player1");
  const description = '<p>Amer.</p><section class="secret"><p>Frelaté.</p></section>';
  const flask = await addItem(player, hero.actor, { type: "prophecyGear", name: "Cordial", system: { description } });
  const itemSheet = await player.editItem(flask);
  await press(itemSheet, "addEffect");
  await declare(player, { "line0.kind": "score", "line0.score": STRENGTH, "line0.amount": "2", ends: "period:night" });
  await press(itemSheet, "editWorking");
  await declare(player, { impact: "healing", "amount.base": "1" });
  await expect(itemSheet.locator(".q-effects")).toContainText(/Cordial.*Force\s\+2 · jusqu’à la fin de la nuit/s);
  await player.closeWindows();

  await gm.update(friend.actor, { "system.wounds.scratch": 1 });
  const state = () =>
    Promise.all([
      gm.read<number>(friend.actor, `system.${STRENGTH}`),
      gm.read(friend.actor, "system.wounds.scratch"),
      gm.read(flask, "system.quantity"),
    ]);
  const before = await state();
  const sheet = await player.openSheet(hero.actor);
  await sheet.getByRole("searchbox").fill("cordial");
  await player.target(friend.token);
  await press(sheet, "useItem");
  await declare(player, {});
  await expect.poll(state).toEqual([before[0] + 2, 0, 0]);
  await player.closeWindows();
  await expect(player.lastMessage.locator(".q-settled")).toContainText("sous l’effet : Cordial");
  await player.unfold();
  await expect(player.lastMessage.locator(".q-text")).toHaveText("Amer.");

  await gm.unfold();
  await gm.lastMessage.locator("[data-offer=cancel]").first().click();
  await expect.poll(state).toEqual(before);
});

test("a worn item's effect holds while it is worn, and a macro's override is told as one", async ({ createWorld }) => {
  const { gm, hero } = await stage(createWorld, "prophecy");
  const strength = () => gm.read<number>(hero.actor, `system.${STRENGTH}`);
  const usual = await strength();
  // Only one armour counts.
  await gm.page.evaluate(async (uuid) => {
    for (const item of fromUuidSync(uuid).items.filter(({ type }) => type === "prophecyArmour")) await item.delete();
  }, hero.actor);
  const belt = await addItem(gm, hero.actor, { type: "prophecyArmour", name: "Belt" });
  await press(await gm.editItem(belt), "addEffect");
  await declare(gm, { "line0.kind": "score", "line0.score": STRENGTH });
  await expect.poll(() => gm.read(belt, "effects.size")).toBe(1);
  expect(await strength()).toBe(usual);
  await gm.update(belt, { "system.equipped": true });
  expect(await strength()).toBe(usual + 1);
  await gm.closeWindows();

  await gm.page.evaluate(
    async ([actor, key]) => {
      const change = { key, value: "2" };
      const changes =
        game.release.generation >= 14
          ? { system: { changes: [{ ...change, type: "override", phase: "initial" }] } }
          : { changes: [{ ...change, mode: CONST.ACTIVE_EFFECT_MODES.OVERRIDE }] };
      await fromUuidSync(actor).createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", ...changes }]);
    },
    [hero.actor, `system.${STRENGTH}`],
  );
  expect(await strength()).toBe(2);
  const sheet = await gm.openSheet(hero.actor);
  await expect(await findOnSheet(sheet, ".q-effects")).toContainText(/Curse.*Strength set to 2.*Belt.*While worn/s);
});
