import { SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { openPanel } from "../table/party.ts";
import { button, card, dialog, openTab, posted, roll } from "./scene.ts";

const PACK = "quatuor.prophecy-actors";

async function undo(seat: Seat, id: string) {
  await seat.showTab("chat");
  const undoButton = seat.card(id).locator("[data-offer=undo]");
  // A block folds by itself once it is settled.
  await expect(async () => {
    const folded = seat.messageWith(id).locator(".q-fold:not([open]) > summary");
    if ((await folded.count()) > 0) await folded.click();
    await expect(undoButton).toBeEnabled({ timeout: 1000 });
    await expect(undoButton).toBeVisible({ timeout: 1000 });
  }).toPass();
  await undoButton.click();
}

test(
  "a mage helps an ally and harms two foes, until time ends it and all is taken back",
  SWEEP,
  async ({ createWorld }) => {
    const table = await createWorld({ game: "prophecy", settings: { "quatuor.autoNpcs": true } });
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const mage = await gm.placeToken(await gm.importActor(PACK, "orsan", ["player1"]));
    const ally = await gm.placeToken(await gm.importActor(PACK, "maelis", ["player1"]));
    const brigand = await gm.importActor(PACK, "brigand");
    const foes = [await gm.placeToken(brigand, { name: "Gaff" }), await gm.placeToken(brigand, { name: "Hook" })];
    await gm.startCombat([mage, ally, ...foes].map(({ token }) => token));
    const uuids = [ally, ...foes].map(({ actor }) => actor);

    const effects = () =>
      expect.poll(() =>
        gm.page.evaluate(
          (all) => all.map((uuid) => fromUuidSync(uuid).system.effects.filter(({ item }) => !item).length),
          uuids,
        ),
      );
    const valueOf = (uuid: string, path: string) => expect.poll(() => gm.read(uuid, `system.${path}`));
    let breeze = "";

    await test.step("a helpful spell shows in the ally's next attack", async () => {
      await player.target(ally.token);
      const sheet = await openTab(player, mage.actor, "magic");
      breeze = await roll(player, button(sheet, "Guiding breeze"), {}, [5]);
      await effects().toEqual([1, 0, 0]);
      await expect(sheet.getByRole("group", { name: "Winds reserve" })).toContainText("2 / 4");
      await player.target();
      const attack = await roll(player, button(await openTab(player, ally.actor, "combat"), "Sword"), {}, [3]);
      await expect(card(player, attack)).toContainText(/Guiding breeze\s2/);
      const total = await player.page.evaluate((id) => game.messages.get(id).rolls[0].total, attack);
      expect(total).toBe(19);
      await player.closeWindows();
      await undo(player, attack);
    });

    await test.step("a harmful one is resisted by one foe of two", async () => {
      await player.target(...foes.map(({ token }) => token));
      await gm.queueDice(2, 9);
      await button(await openTab(player, mage.actor, "magic"), "Cinder squall").click();
      await expect(dialog(player).locator(".q-odds")).toContainText("60%");
      await player.queueDice(5);
      await dialog(player).locator("[type=submit]").click();
      await effects().toEqual([1, 1, 0]);
      await player.closeWindows();
      await player.queueDice(9);
      await button(player.strip, "Roll damage").click();
      await valueOf(foes[0].actor, "wounds.light").toBe(1);
      await button(await gm.openSheet(foes[0].actor), "Dodge").click();
      await expect(dialog(gm)).toContainText(/Cinder squall\s2/);
      await gm.closeWindows();
    });

    await test.step("both end after two rounds, and come back with them", async () => {
      const step = (action: string) => gm.tracker.locator(`[data-action=${action}]`).click();
      await expect(await gm.showTab("combat")).toContainText("2 rounds");
      await step("nextRound");
      await expect(gm.tracker).toContainText("1 round");
      await step("nextRound");
      await effects().toEqual([0, 0, 0]);
      await step("previousRound");
      await expect(gm.tracker).toContainText("1 round");
      await step("previousRound");
      await expect(gm.tracker).toContainText("2 rounds");
      await gm.showTab("chat");
    });

    await test.step("the night refills the reserves", async () => {
      const panel = await openPanel(gm);
      const night = await posted(gm, () => button(panel, "The night passes").click());
      await valueOf(mage.actor, "reserves.fire").toBe(6);
      await gm.closeWindows();
      await undo(gm, night);
      await valueOf(mage.actor, "reserves.fire").toBe(1);
    });

    await test.step("each step is undone, back to the start", async () => {
      const idsOf = (type: string): Promise<string[]> =>
        gm.page.evaluate((wanted) => game.messages.filter((each) => each.type === wanted).map(({ id }) => id), type);
      const [[damage], resistances, [, squall]] = await Promise.all(
        ["prophecyDamage", "prophecyTest", "prophecyCast"].map(idsOf),
      );
      await undo(gm, damage);
      await valueOf(foes[0].actor, "wounds.light").toBe(0);
      await undo(gm, damage);
      await undo(gm, squall);
      await effects().toEqual([1, 0, 0]);
      for (const id of [...resistances.toReversed(), squall, breeze]) await undo(gm, id);
      await effects().toEqual([0, 0, 0]);
      await undo(gm, breeze);
      await valueOf(mage.actor, "reserves").toMatchObject({ general: 10, fire: 6, winds: 4 });
    });
  },
);

test("a first sphere fills the reserves, and a spell beyond them wounds after a warning", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const spell = { type: "prophecySpell", name: "Blaze", system: { sphere: "fire", cost: 9 } };
  const ada = await gm.createActor({
    type: "prophecyCharacter",
    name: "Ada",
    system: { creating: false },
    items: [spell],
  });
  const sheet = await openTab(gm, ada, "magic");
  await sheet.locator(".q-mode").click();
  await sheet.getByLabel("Fire", { exact: true }).fill("2");
  await gm.page.keyboard.press("Tab");
  await sheet.locator(".q-mode").click();
  await expect(sheet.getByRole("group", { name: "General reserve" })).toContainText("5 / 5");

  await button(sheet, "Blaze").click({ modifiers: ["Shift"] });
  await expect(dialog(gm)).toContainText(/This spell will cost you: Scratch\s×\s2/);
  await button(dialog(gm), "Cast anyway").click();
  await expect(sheet.getByRole("checkbox", { checked: true })).toHaveCount(2);
});
