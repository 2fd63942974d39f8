import fc from "fast-check";
import { expect, test } from "vitest";
import { percent } from "../../../src/core/engine/index.ts";
import { refusalOf } from "../support/table.ts";
import { scene } from "./scene.ts";

test("the odds follow the circumstance, and a strict test fails on equalling", async () => {
  const { ward, player } = scene({ strictUnskilled: true });
  const dialog = await player.queueDice(14).openRoll(ward, "corps");
  expect(dialog.view.preview.odds.text).toBe("40%");
  expect(dialog.enter({ difficulty: "+2" }).view.preview.odds.text).toBe("30%");
  expect(dialog.text).toContain("Circumstance +2 (hurts)");
  const text = player.text(await dialog.submit());
  expect(text).toContain("To beat 14");
  expect(text).toContain("Failure");
});

test("Décision is a rank, and cannot be rolled", async () => {
  const { ward, player } = scene();
  expect(await refusalOf(player.roll(ward, "decision"))).toContain("decision");
});

test("the Argyle corrects the circumstance and caps the margin, on the same dice", async () => {
  const { ward, gm, player } = scene({ strictUnskilled: true });
  const card = await player.queueDice(14).roll(ward, "corps", { difficulty: 2 });
  await gm.take(card, "correct", { difficulty: "-4", cap: "2" });
  expect(player.text(card)).toContain("Success · margin +2");
  expect(player.text(card)).toContain("The Argyle capped the margin.");
});

test("only the Argyle is asked for a cap or for secrecy", async () => {
  const { ward, gm, player } = scene();
  const inputsOf = async (seat: typeof gm) =>
    (await seat.openRoll(ward, "corps")).state.controls.map(({ name }) => name);
  expect(await inputsOf(player)).toEqual(["difficulty", "mode"]);
  expect(await inputsOf(gm)).toEqual(["difficulty", "cap", "secret", "mode"]);
});

test("a test that the Argyle rolls unseen leaves nothing in the player's log", async () => {
  const { ward, gm, player } = scene({ strictUnskilled: true });
  const card = await gm.queueDice(3).roll(ward, "perception", { declare: { mode: "unseen" } });
  expect(gm.text(card)).toContain("Failure");
  expect(player.cards).toEqual([]);
});

test("a secret modifier leaves the player the total alone, until it is revealed", async () => {
  const { ward, gm, player } = scene({ strictUnskilled: true });
  const card = await gm.queueDice(9).roll(ward, "perception", { declare: { difficulty: "-3", secret: true } });
  expect(player.cards).toEqual([card]);
  expect(player.card(card).total).toBe("9");
  expect(player.text(card)).not.toMatch(/Success|margin|Circumstance|To beat/);
  await gm.click(card, "Reveal the outcome");
  expect(player.text(card)).toContain("Success · margin +2");
});

test("the odds in the dialog are the share of faces that the card calls a success", async () => {
  const declarations = fc.record({
    strictUnskilled: fc.boolean(),
    difficulty: fc.integer({ min: -9, max: 9 }),
    wounds: fc.nat(4),
  });
  await fc.assert(
    fc.asyncProperty(declarations, async ({ strictUnskilled, difficulty, wounds }) => {
      const { table, ward, player } = scene({ strictUnskilled });
      table.actor(ward).update({ "wounds.open": wounds });
      let successes = 0;
      for (let face = 1; face <= 10; face++) {
        const card = await player.queueDice(face).roll(ward, "vigueur", { difficulty });
        if (player.card(card).verdict?.tone === "success") successes += 1;
      }
      const dialog = await player.openRoll(ward, "vigueur", { difficulty });
      expect(dialog.view.preview.odds.text).toBe(percent(successes / 10));
    }),
    { numRuns: 25 },
  );
});

test.each(["Riding", "Sword"])(
  "a wound taken while the dialog of %s is open counts, and what was typed stays",
  async (ref) => {
    const { table, ward, player } = scene();
    const dialog = (await player.queueDice(6, 6, 6).openRoll(ward, ref)).enter({ difficulty: 2 });
    const oddsBefore = dialog.view.preview.odds.text;
    table.actor(ward).update({ "wounds.open": 2 });
    expect((await dialog.refresh()).view.preview.odds.text).not.toBe(oddsBefore);
    expect(table.card(await dialog.submit()).data).toMatchObject({ penalty: 2, difficulty: 2 });
  },
);

test("the Argyle's requested circumstance is fixed, and the player's modifier goes beside it", async () => {
  const { table, ward, player } = scene();
  const dialog = await player.openRoll(ward, "corps", { difficulty: 3, fixesDifficulty: true });
  expect(dialog.control("difficulty")?.blocked).toBeDefined();
  expect(table.card(await dialog.enter({ modifier: -1 }).submit()).data).toMatchObject({ difficulty: 3, modifier: -1 });
});

test("a cap below 0 is refused by its label", async () => {
  const { ward, gm } = scene();
  const dialog = await gm.openRoll(ward, "corps");
  expect(dialog.enter({ cap: -1 }).refusal).toMatch(/^Margin/);
});

test("Destin that was granted and spent cannot be taken back", async () => {
  const { table, ward, gm, player } = scene({ destiny: "declared" });
  table.actor(ward).update({ "destiny.spent": 4 });
  await gm.adjust(ward, "destiny.granted", 2);
  await player.roll(ward, "Riding", { declare: { destiny: true } });
  await gm.adjust(ward, "destiny.granted", -1);
  expect(await refusalOf(gm.adjust(ward, "destiny.granted", -1))).toContain("Destin granted");
});
