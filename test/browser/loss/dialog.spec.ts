import { expect, test } from "../support/table.ts";
import { open, PACK, pip, submit, valueOf } from "./play.ts";

test("the dialog refuses what the rules forbid, and follows a change of mind", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await gm.importActor(PACK, "ysaure", ["player1"]);

  await test.step("L6 L11 no sixth raise, no fourth Inspiration, no point from an empty pool", async () => {
    const dialog = await open(player, hero, "Puissance");
    const offered = (name: string) =>
      expect.poll(() =>
        dialog
          .locator(`[name=${name}]:enabled`)
          .evaluateAll((pips) => pips.map((one) => one.getAttribute("value")).join("")),
      );
    await offered("raises").toBe("012345");
    await offered("inspirations").toBe("0123");
    await pip(dialog, "inspirations", 3);
    await dialog.getByLabel("Talent or Vertu").selectOption("faith");
    await expect(dialog.locator(".q-warning")).toContainText("0 left");
    await offered("inspirations").toBe("0");

    await dialog.getByLabel("Talent or Vertu").selectOption("courage");
    await expect(dialog.locator(".q-warning")).toHaveCount(0);
    await gm.update(hero, { "system.inspirations.courage": 2 });
    await valueOf(player, hero, "inspirations.courage").toBe(2);
    await dialog.locator("[type=submit]").click();
    await expect.poll(() => player.notifications()).toContainEqual(expect.stringContaining("2 left"));
    await expect(player.messages).toHaveCount(0);

    await pip(dialog, "inspirations", 2);
    await submit(player, 5);
    await valueOf(gm, hero, "inspirations.courage").toBe(0);
  });

  await test.step("L2 a Trait that was picked stays, even when it is the next score's usual one", async () => {
    const dialog = await open(player, hero, "Opposition");
    await dialog.getByRole("combobox", { name: "Trait", exact: true }).selectOption({ label: "Esprit 4" });
    await dialog.getByLabel("Talent or Vertu").selectOption("wisdom");
    await expect(dialog.locator(".q-preview")).toContainText("1d10 + 8");
    await expect((await submit(player, 5)).on(gm).locator(".q-total")).toHaveText("13");
  });

  await test.step("L8 fewer free raises leave fewer effects", async () => {
    const dialog = await open(player, hero, "Intimidation");
    await pip(dialog, "inspirations", 3);
    await dialog.getByLabel("Free raises as effects").selectOption("3");
    await pip(dialog, "inspirations", 1);
    await expect(dialog.getByLabel("Free raises as effects").locator(":checked")).toHaveText("1");
    await expect((await submit(player, 9)).on(gm)).toContainText("1 raise to spend");
    await valueOf(gm, hero, "inspirations.honour").toBe(4);
  });

  await test.step("L13 Destin is spent only against a larger Échelle, and only while there is some", async () => {
    await gm.update(hero, { "system.scale": "machine" });
    await valueOf(player, hero, "scale").toBe("machine");
    const lifting = async () => {
      const dialog = await open(player, hero, "Climbing");
      await dialog.getByLabel("Target’s Échelle").selectOption("giant");
      await dialog.getByLabel("one Échelle up").check();
      return dialog;
    };
    await (await lifting()).getByLabel("Target’s Échelle").selectOption("human");
    await expect((await submit(player, 5)).on(gm)).not.toContainText("Destin");
    await valueOf(gm, hero, "destiny").toBe(1);
    await gm.update(hero, { "system.destiny": 0 });
    await valueOf(player, hero, "destiny").toBe(0);
    await expect((await lifting()).locator(".q-warning")).toContainText("No point of Destin is left");
  });
});
