import { importCast, itemOf } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";

test("a weapon's dice can be typed with their sides", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "chiaroscuro" })).join("gm");
  const [hero] = (await importCast(gm, "chiaroscuro")).heroes;
  const weapon = `${hero}.Item.${await itemOf(gm, hero, "Weapon")}`;
  const input = (await gm.editItem(weapon)).locator("[name='system.dice']");
  for (const [typed, dice] of [
    ["3D6", 3],
    ["2 d 6", 2],
    ["3d10", 2],
  ] as const) {
    await input.fill(typed);
    await input.press("Tab");
    await expect(input).toHaveValue(String(dice));
    await expect.poll(() => gm.read(weapon, "system.dice")).toBe(dice);
  }
  await expect.poll(() => gm.notifications()).toEqual([expect.stringContaining("these dice are d6")]);
});
