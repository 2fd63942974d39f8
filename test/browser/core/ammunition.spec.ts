import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";

const ARCHERS = {
  chiaroscuro: { slug: "ysaure", tab: "main" },
  nadir: { slug: "tudwal", tab: "combat" },
  prophecy: { slug: "tiercelin", tab: "combat" },
  loss: { slug: "tarek", tab: "combat" },
};

for (const id of GAME_IDS) {
  test(
    `${id}: a bow shoots the stack that it names, through a renaming`,
    sweepUnless(id, "loss"),
    async ({ createWorld }) => {
      const { slug, tab } = entryFor(id, ARCHERS, "test/browser/core/ammunition.spec.ts");
      const table = await createWorld({ game: id });
      const gm = await table.join("gm");
      const archer = await gm.importActor(`quatuor.${id}-actors`, slug, ["player1"]);
      const { bow, stack } = await gm.page.evaluate(
        async ({ archer, type }) => {
          const actor = fromUuidSync(archer);
          const [stack] = await actor.createEmbeddedDocuments("Item", [{ name: "Black arrows", type }]);
          return { stack: stack.uuid, bow: actor.items.find(({ system }) => system.slug === "bow").uuid };
        },
        { archer, type: `${id}Gear` },
      );
      const player = await table.join("player1");
      await (await player.editItem(bow)).getByLabel("Ammunition").selectOption("Black arrows");
      await expect.poll(() => player.read(bow, "system.ammunition")).toBe("Black arrows");
      await player.closeWindows();
      await player.update(stack, { name: "Ebony arrows" });

      const sheet = await player.openSheet(archer);
      await sheet.locator(`[data-pane="${tab}"]`).click();
      const row = sheet.locator(`[data-item-id="${bow.split(".").at(-1)}"]`);
      await expect(row).toContainText("Ebony arrows: 1 left");
      await row.locator(".q-roll").click({ modifiers: ["Shift"] });
      await expect(row).toContainText("Ebony arrows: 0 left");
      await row.locator(".q-roll").click();
      await expect.poll(() => player.notifications()).toEqual([expect.stringContaining("out of ammunition")]);
    },
  );
}
