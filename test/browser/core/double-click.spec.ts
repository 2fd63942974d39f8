import { expect, test } from "../support/table.ts";
import { dialogOf, findOnSheet } from "../table/party.ts";

test("a dialog that opens in the middle of a double click stays in front, ready for typing", async ({
  createWorld,
}) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const hero = await gm.createActor({ type: "lossCharacter", name: "Ada" });
  const receive = await findOnSheet(await gm.openSheet(hero), "[data-do=receiveCoins]");
  await receive.click();
  await dialogOf(gm).waitFor();
  await gm.page.mouse.down({ clickCount: 2 });
  await gm.page.mouse.up({ clickCount: 2 });
  await gm.page.keyboard.type("7");
  await dialogOf(gm).locator("[type=submit]").click();
  await expect.poll(() => gm.read(hero, "system.purse")).toEqual({ c3: 7 });
});
