import { expect, test } from "../support/table.ts";
import { button, card, dialog, openTab, posted, roll } from "./scene.ts";

const PACK = "quatuor.prophecy-actors";

test("a player specialises, parries with a worn shield and is recognised", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const maelis = await gm.placeToken(await gm.importActor(PACK, "maelis", ["player1"]));
  const sheet = await player.openSheet(maelis.actor);
  const row = (name: string) => sheet.locator(".q-item", { hasText: name });

  await sheet.locator(".q-mode").click();
  await button(row("Edged weapons"), "Specialise").click();
  await dialog(player).getByLabel("Name").fill(" edged WEAPONS ");
  await dialog(player).locator("[type=submit]").click();
  await expect(dialog(player)).toContainText(/already.*Edged weapons/);
  await dialog(player).getByLabel("Name").fill("Long sword");
  await dialog(player).getByLabel("Value").fill("9");
  await dialog(player).getByText("Sword", { exact: true }).click();
  await dialog(player).locator("[type=submit]").click();
  await expect(row("Long sword")).toContainText("specialisation");
  await sheet.locator(".q-mode").click();

  await openTab(player, maelis.actor, "combat");
  await button(row("buckler"), "Wear").click();
  await dialog(player).getByLabel("Wear (+) or mend (−)").fill("-1");
  await dialog(player).locator("[type=submit]").click();
  await expect(row("buckler")).toContainText("Protection 2");
  await expect(card(player, await roll(player, button(sheet, "Sword"), {}, [2]))).toContainText(/Long sword\s9/);

  await openTab(player, maelis.actor, "journal");
  await button(sheet, "Roll Renommée").click();
  await expect(dialog(player)).toContainText("30%");
  await player.queueDice(3);
  await posted(player, () => dialog(player).locator("[type=submit]").click());
  await expect(gm.lastMessage).toContainText("Recognised");
  await player.closeWindows();

  const captain = await gm.placeToken(await gm.importActor(PACK, "renegade"));
  await gm.target(maelis.token);
  await roll(gm, button(await gm.openSheet(captain.actor), "Halberd"), {}, [5]);
  await expect(player.strip).toContainText(/Dodge\s*80%.*Parry\s*100%/s);
  await player.queueDice(2);
  await player.strip.getByRole("button", { name: /^Parry\s*100%/ }).click();
  await expect(gm.lastMessage).toContainText("parries");
});

test("armours still add up in a world begun before only one counted", async ({ createWorld }) => {
  const items = [5, 12].map((protection) => ({
    type: "prophecyArmour",
    name: "Armour",
    system: { protection, equipped: true },
  }));
  const protectionIn = async (settings: Record<string, number>) => {
    const gm = await (await createWorld({ game: "prophecy", settings })).join("gm");
    return gm.read(await gm.createActor({ type: "prophecyNpc", name: "Guard", items }), "system.armour.value");
  };
  expect(await protectionIn({ "quatuor.format": 1, "quatuor.defaults": 2 })).toBe(17);
  expect(await protectionIn({})).toBe(12);
});
