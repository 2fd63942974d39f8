import { expect, test } from "../support/table.ts";
import { answer, dialogOf, open, PACK, pick, pip, press, submit, valueOf } from "./play.ts";

test("two players bid against each other", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const oriel = await gm.importActor(PACK, "oriel", ["player1"]);
  const ysaure = await gm.importActor(PACK, "ysaure", ["player2"]);
  const challenge = async () => {
    const dialog = await open(one, oriel, "Opposition");
    await dialog.getByLabel("Talent or Vertu").selectOption({ label: "Fast talk 7" });
    await dialog.getByLabel("Bid before rolling").check();
    await dialog.getByLabel("Ysaure").check();
    await press(two, await submit(one), "Oppose");
    return dialogOf(two);
  };

  await pip(await challenge(), "inspirations", 1);
  const duel = await submit(two);
  await valueOf(gm, ysaure, "inspirations.honour").toBe(4);
  await expect(duel.on(two).locator("[data-offer^=bid]")).toHaveCount(0);
  await press(one, duel, /^\s*Bid 20\s*$/);
  await expect(duel.on(gm).locator(".q-sides li")).toHaveText([/92% to meet it.*to win/, /60%.*to meet it.*to win/]);
  await press(two, duel, /^\s*Bid 25\s*$/);
  await press(one, duel, "Pass");
  await answer(one, duel, "Roll", 6);
  await answer(two, duel, "Roll", 9);
  await expect(duel.on(two)).toContainText("Oriel Sandrakis wins");
  await pick(one, duel, "distress");
  await press(two, await answer(one, duel, "Roll 1d10 Détresse", 7), "Lose 7 Détresse");
  await valueOf(gm, ysaure, "distress").toBe(9);
  expect(await gm.read(oriel, "system.bank")).toEqual([]);

  await test.step("after five bids the side that did not open rolls first, and fails", async () => {
    await challenge();
    const again = await submit(two);
    for (const [index, seat] of [one, two, one, two, one].entries())
      await press(seat, again, new RegExp(`^\\s*Bid ${20 + 5 * index}\\s*$`));
    await expect(again.on(one)).toContainText("Ysaure Valcrène rolls first");
    await answer(two, again, "Roll", 5);
    await expect(again.on(one)).toContainText("5 raises to spend");
    await expect(again.on(one).locator("[data-offer^=roll]")).toHaveCount(0);
  });
});
