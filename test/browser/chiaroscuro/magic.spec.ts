import { SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { ACTORS, button, dialogOf, expectValue, row, SHIFT, showTab, submit } from "./scene.ts";

const moveRound = (gm: Seat, way: "nextRound" | "previousRound") =>
  gm.page.evaluate(async (way) => void (await game.combat[way]()), way);

const expectEffects = (seat: Seat, uuid: string, count: number) =>
  expect.poll(() => seat.read(uuid, "effects.size")).toBe(count);

/** Undoes the newest step of a message. */
const undoIn = (seat: Seat, text: string) =>
  seat.messages.filter({ hasText: text }).last().locator("[data-offer=undo]").last().click();

test("powers reach an ally and two foes, count in their rolls, end on time, and are undone", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const mage = await gm.importActor(ACTORS, "orsola", ["player1"]);
  const ally = await gm.importActor(ACTORS, "bastien", ["player1"]);
  const cutthroat = await gm.importActor(ACTORS, "cutthroat");
  const friends = [await gm.placeToken(mage), await gm.placeToken(ally)];
  const foes = [await gm.placeToken(cutthroat, { name: "Thug" }), await gm.placeToken(cutthroat, { name: "Brute" })];
  await gm.startCombat([...friends, ...foes].map(({ token }) => token));
  const sheet = await player.openSheet(mage);
  await showTab(sheet, "Magic and gear");

  await test.step("a helpful power lands on the ally with no click", async () => {
    await button(sheet, "Rising Sap").click();
    await dialogOf(player).getByLabel("Bastien").check();
    await expect(dialogOf(player)).toContainText("All tests +1 · 2 rounds");
    await submit(player, 4, 4, 4, 4);
    await expectEffects(player, ally, 1);
  });

  await test.step("one foe resists a harmful one, and the other suffers it", async () => {
    await player.target(...foes.map(({ token }) => token));
    await button(sheet, "Winter’s Bite").click();
    await submit(player, 4, 4, 4, 4);
    for (const face of [1, 6]) {
      await button(gm.lastMessage, /Resist \(Dodge/)
        .first()
        .click();
      await submit(gm, face, face);
      await expect(gm.lastMessage).toContainText(face === 1 ? /fails to resist/i : /resists/i);
    }
    await button(gm.lastMessage, /Suffer the effect/).click();
    await expectValue(gm, foes[0].actor, "characteristics.agilite", 2);
    await expectEffects(gm, foes[1].actor, 0);
  });

  await test.step("the next rolls name the effects", async () => {
    await player.closeWindows();
    // The strip lies over that row.
    await button(await player.openSheet(ally), "Vigilance").press("Shift+Enter");
    await expect(player.lastMessage.locator(".q-sum")).toContainText(/Rising Sap\s1/);
    await undoIn(player, "Vigilance");
    await button(await gm.openSheet(foes[0].actor), "Stealth").click();
    await expect(dialogOf(gm)).toContainText(/− Winter’s Bite\s1/);
    await gm.closeWindows();
  });

  await test.step("they end with their second round, and come back with it", async () => {
    const chip = player.window.locator(".q-chip");
    await moveRound(gm, "nextRound");
    await expect(chip).toContainText("1 round");
    await moveRound(gm, "nextRound");
    await expect(chip).toHaveCount(0);
    await expectEffects(gm, foes[0].actor, 0);
    await moveRound(gm, "previousRound");
    await moveRound(gm, "previousRound");
    await expect(chip).toContainText("2 rounds");
    await expectEffects(gm, foes[0].actor, 1);
  });

  await test.step("each step is undone", async () => {
    for (const [text, steps] of [
      ["Winter’s Bite", 4],
      ["Rising Sap", 2],
    ] as const) {
      for (let step = 0; step < steps; step += 1) await undoLast(gm, text);
    }
    for (const uuid of [ally, foes[0].actor]) await expectEffects(gm, uuid, 0);
    await expectValue(gm, foes[0].actor, "characteristics.agilite", 3);
    await expect(gm.messages.locator("[data-offer=undo]")).toHaveCount(0);
  });
});

/** Presses the one Undo that a block offers, and waits for it to be written. */
async function undoLast(gm: Seat, text: string) {
  const block = gm.messages.locator(".q-block", { hasText: text });
  const stored = () => gm.page.evaluate(() => JSON.stringify(game.messages.contents.map((each) => each._source)));
  const before = await stored();
  const undo = block.locator("[data-offer=undo]:not([aria-disabled]):visible");
  if ((await undo.count()) === 0) await block.locator("summary").first().click();
  await undo.last().click();
  await expect.poll(stored).not.toBe(before);
}

test(
  "an invocation brings the Séraphin onto the scene and into the fight, until it is dismissed",
  SWEEP,
  async ({ createWorld }) => {
    const table = await createWorld({ game: "chiaroscuro" });
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    const priest = await gm.importActor(ACTORS, "anselme", ["player1"]);
    const seraphin = await gm.importActor(ACTORS, "seraphin", ["player1"]);
    await gm.update(seraphin, { "system.summoner": priest });
    const { token } = await gm.placeToken(priest);
    const presence = () =>
      gm.page.evaluate((uuid) => {
        const tokens = canvas.scene.tokens.filter(({ actor }) => actor.uuid === uuid);
        const fighters = game.combat?.combatants.filter(({ token }) => tokens.includes(token)) ?? [];
        return { tokens: tokens.map(({ x }) => x), fighters: fighters.length, rows: game.combat?.combatants.size ?? 0 };
      }, seraphin);
    const here = { tokens: [100], fighters: 1, rows: 2 };
    const away = { tokens: [], fighters: 0, rows: 1 };
    const sheet = await player.openSheet(priest);
    const dismiss = button(sheet, /Dismiss Watching Séraphin/);
    async function call() {
      await player.queueDice(4, 4, 4, 4);
      await button(sheet, "Call the Séraphin").click(SHIFT);
      await expect(dismiss).toBeVisible();
    }
    await showTab(sheet, "Magic and gear");

    await test.step("it appears beside its summoner, joins a fight that starts later, and goes with the undo", async () => {
      await call();
      await expect.poll(presence).toEqual({ tokens: [100], fighters: 0, rows: 0 });
      await gm.startCombat([token]);
      await expect.poll(presence).toEqual(here);
      await undoIn(player, "Call the Séraphin");
      await expect.poll(presence).toEqual(away);
    });

    await test.step("it leaves when its rounds are over, and when its summoner says so", async () => {
      await call();
      await moveRound(gm, "nextRound");
      await moveRound(gm, "nextRound");
      await expect(dismiss).toHaveCount(0);
      await expect.poll(presence).toEqual(away);
      await moveRound(gm, "previousRound");
      await expect.poll(presence).toEqual(here);
      await dismiss.click();
      await expect.poll(presence).toEqual(away);
    });

    await test.step("deleting its token dismisses it", async () => {
      await call();
      await expect.poll(presence).toEqual(here);
      await gm.page.evaluate(async () => void (await canvas.scene.tokens.contents.at(-1).delete()));
      await expect(dismiss).toHaveCount(0);
      await expect.poll(presence).toEqual(away);
    });

    await test.step("a token that the GM placed is used, and left there", async () => {
      await gm.placeToken(seraphin, { x: 700, actorLink: true });
      await call();
      await expect.poll(presence).toEqual({ ...here, tokens: [700] });
      await dismiss.click();
      await expect.poll(presence).toEqual({ ...away, tokens: [700] });
    });

    await test.step("it answers no other summoner", async () => {
      await call();
      await expect.poll(presence).toEqual({ ...here, tokens: [700] });
      await gm.update(seraphin, { "system.summoner": "" });
      await expect.poll(presence).toEqual({ ...away, tokens: [700] });
    });
  },
);

test("the sheet warns of the imbalance that the GM sets, and lists an item's Glyphes", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "chiaroscuro" })).join("gm");
  const mage = await gm.importActor(ACTORS, "orsola");
  const sheet = await gm.openSheet(mage);
  const warning = sheet.locator(".q-chi-warning");
  await gm.update(mage, { "system.spent.obscur": 3 });
  await expect(sheet).toContainText("Leans 3");
  await expect(warning).toHaveCount(0);
  await gm.page.evaluate(() => game.settings.set("quatuor", "chiaroscuroRules", { imbalanceWarning: 3 }));
  await expect(warning).toContainText("Imbalance of 3 towards Obscur");
  await gm.update(mage, { "system.spent.clair": 1 });
  await expect(warning).toHaveCount(0);

  await showTab(sheet, "Magic and gear");
  for (const name of ["Glyphe of Glimmer", "Glyphe of Keenness"]) {
    await button(sheet, name).click();
    await dialogOf(gm).getByLabel("Item to enchant").selectOption("Dagger");
    await submit(gm, 4, 4, 4);
    await expect(gm.lastMessage).toContainText(name);
  }
  await showTab(sheet, "Character");
  await expect(row(sheet, "Dagger")).toContainText(/Glimmer.*Keenness/);
  await button(row(sheet, "Dagger"), "Damage").click();
  await expect(dialogOf(gm)).toContainText(/Glyphe of Keenness\s1/);
});
