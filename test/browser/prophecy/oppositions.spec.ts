import { untimedText } from "../support/cast.ts";
import { expect, test, type Table } from "../support/table.ts";
import { button, card, character, dialog, expectPools, fill, pools, posted, roll, skill } from "./scene.ts";

async function twoPlayers(table: Table) {
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const items = [
    skill("gambling", "Gambling", 4),
    skill("fastTalk", "Fast talk", 6),
    skill("psychology", "Psychology", 5),
  ];
  const ada = await character(gm, "Ada", "player1", pools(2, 2, [5, 5]), items);
  const bo = await character(gm, "Bo", "player2", pools(2, 3, [5, 5]), items);
  return { gm, one, two, ada, bo, sheet: await one.openSheet(ada) };
}

test("P12 a card game stays secret until the GM settles it", async ({ createWorld }) => {
  const { gm, one, two, ada, bo, sheet } = await twoPlayers(await createWorld({ game: "prophecy" }));
  const play = async (mastery: number, face: number, reply: number) => {
    const own = await roll(one, button(sheet, "Gambling"), { situation: "active", opponent: bo, mastery }, [face], 2);
    const id = await gm.page.evaluate((own) => game.messages.get(own).system.answers, own);
    await expect(card(two, own)).toBeVisible();
    await roll(two, button(card(two, id), "Roll in secret"), {}, [reply]);
    return { id, own };
  };

  const { id, own } = await play(1, 9, 8);
  await expectPools(gm, ada, 1, 2);
  await expect(card(gm, id)).toContainText(/Gambling 17.*Gambling 15/s);
  for (const seat of [one, two]) await expect.poll(() => untimedText(card(seat, id))).not.toMatch(/17|15|leads|wins/);
  await expect(card(two, own).locator(".q-total, .q-die")).toHaveCount(0);
  await button(card(gm, id), "Settle, allowing Chance").click();
  await expect(card(one, id)).toContainText("Ada leads");
  await button(card(two, id), "Spend 2 Chance").click();
  await expect(card(one, id)).toContainText("Draw");
  await expectPools(gm, bo, 2, 1);
  await button(card(two, id), "Undo").click();
  await button(card(two, id), "Accept the result").click();
  await expect(card(one, id)).toContainText("Ada wins");
  await expectPools(gm, bo, 2, 4);
  await expectPools(gm, ada, 1, 2);

  const second = await play(0, 2, 4);
  await button(card(gm, second.id), "Settle without Chance").click();
  await expect(card(one, second.id)).toContainText("Bo wins");
  await expect(card(one, second.id).locator('[data-offer="luck"]')).toHaveCount(0);
  await expectPools(gm, bo, 3, 4);
  await expectPools(gm, ada, 1, 3);
});

test("P13 a lie is resisted unseen", async ({ createWorld }) => {
  const { gm, one, two, ada, bo, sheet } = await twoPlayers(await createWorld({ game: "prophecy" }));
  const lie = (face: number) => roll(one, button(sheet, "Fast talk"), { situation: "passive", opponent: bo }, [face]);

  const first = await lie(3);
  await button(card(gm, first), "Resist unawares").click();
  await expect(dialog(gm)).toContainText("ND 13");
  await posted(gm, () => button(dialog(gm), "Confirm").click());
  await expect(card(gm, first)).toContainText("Failure, 1 short");
  await expect(card(one, first)).not.toContainText(/Failure|ND 13|Chance/);
  await button(card(gm, first), "Offer a spend").click();
  await button(card(one, first), "Spend 1 Chance").click();
  await expectPools(gm, ada, 2, 1);

  const second = await lie(6);
  await roll(gm, button(card(gm, second), "Resist unawares"), { passive: false }, [8]);
  await button(card(gm, second), "Reveal the outcome").click();
  await expect(card(one, second)).toContainText("Failure, 1 short");
  await expect(card(one, second).locator('[data-offer="luck"]')).toHaveCount(0);

  await expect(one.messages).toHaveCount(2);
  await two.reload();
  await expect(two.messages).toHaveCount(0);
  await expectPools(two, bo, 2, 3);
  expect(await two.read(bo, "system.receipts")).toEqual([]);
});

test("P12 P13 an opposition keeps its own audience, and survives the loss of its opener's roll", async ({
  createWorld,
}) => {
  const { gm, one, two, ada, bo, sheet } = await twoPlayers(await createWorld({ game: "prophecy" }));
  await button(sheet, "Gambling").click();
  await expect(dialog(one).locator('[name="mode"]')).toHaveCount(1);
  await fill(one, { situation: "active" });
  await expect(dialog(one).locator('[name="mode"]')).toHaveCount(0);
  await button(dialog(one), "Cancel").click();

  const macro = (options: object) =>
    one.page.evaluate(
      async ({ ada, options }) => (await game.system.api.roll(ada, "gambling", { skipDialog: true, ...options }))?.id,
      { ada, options },
    );
  expect(await macro({ mode: "public", declare: { situation: "passive" } })).toBeUndefined();
  await expect(gm.messages).toHaveCount(0);

  await one.page.evaluate(() => void Hooks.once("quatuor.preRoll", () => false));
  const id = await macro({ declare: { situation: "active", opponent: bo, mastery: 2 } });
  await expect(card(two, id)).toContainText("Active opposition");
  await expectPools(gm, ada, 2, 2);
  await roll(one, button(card(one, id), "Roll in secret"), { mastery: 1 }, [5]);
  await expectPools(gm, ada, 1, 2);
  await button(card(two, id), "Yield").click();
  await expect(card(one, id)).toContainText("Ada wins");

  await expect(card(gm, await macro({ hidden: true }))).toContainText("The GM has yet to set the ND");
});

test("P13 a failed lie does not give an NPC's passive value away", async ({ createWorld }) => {
  const { gm, one, sheet } = await twoPlayers(await createWorld({ game: "prophecy" }));
  const guard = await gm.placeToken(await gm.createActor({ type: "prophecyNpc", name: "Guard" }));
  await one.target(guard.token);
  const id = await roll(one, button(sheet, "Fast talk"), { situation: "passive" }, [1]);
  await roll(gm, button(card(gm, id), "Resist unawares"), {}, []);
  await button(card(gm, id), "Reveal the outcome").click();
  await expect(card(gm, id).locator(".q-verdict")).toHaveText("Failure, 3 short");
  await expect(card(one, id).locator(".q-verdict")).toHaveText("Failure");
  await expect(card(one, id)).not.toContainText("ND 13");
});
