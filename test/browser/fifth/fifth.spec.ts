import { join } from "node:path";
import { expect, test } from "../support/table.ts";
import { buildVariant } from "../support/variant.ts";

test("a fifth game is its own folders and one entry in the list of games", async ({ createWorld }) => {
  const systemDir = await buildVariant("fifth", {
    overlay: join(import.meta.dirname, "game"),
    edits: {
      "src/games/index.ts": (list) => `import { tiny } from "./tiny/index.ts";\n${list.replace("= [", "= [tiny, ")}`,
    },
  });
  const table = await createWorld({ systemDir });
  const gm = await table.join("gm");
  await gm.window.getByRole("radio", { name: "Tiny" }).check();
  await gm.window.getByRole("button", { name: "Start playing" }).click();
  await expect.poll(() => gm.page.evaluate(() => game.settings.get("quatuor", "game"))).toBe("tiny");
  const hero = await gm.createActor({ type: "tinyCharacter", name: "Ada", owners: ["player1"] });
  const player = await table.join("player1");

  const sheet = await player.openSheet(hero);
  await sheet.getByRole("button", { name: "Grit" }).click();
  await expect(player.window).toContainText("50%");
  await player.queueDice(2);
  await player.page.keyboard.press("Enter");
  await expect(gm.lastMessage).toContainText("Failure");
  await player.lastMessage.getByRole("button", { name: "Push on" }).click();
  await expect(gm.lastMessage).toContainText("Success");
  expect(await gm.read(hero, "system.health.value")).toBe(4);
  await player.lastMessage.getByRole("button", { name: "Undo" }).click();
  await expect(sheet.getByRole("group", { name: "Health" })).toContainText("5 / 5");

  await gm.startCombat([(await gm.placeToken(hero)).token]);
  const tracker = await player.showTab("combat");
  await tracker.getByRole("button", { name: "End the turn" }).click();
  await expect(tracker).toContainText("The round is over");
});
