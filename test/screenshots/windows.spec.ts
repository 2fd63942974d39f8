import { ImportWindow } from "../browser/import/window.ts";
import { expect, test } from "../browser/support/table.ts";
import { LOOKS, place, shoot } from "./camera.ts";

/** Made-up weapons, one of them with a value that cannot be read. */
const WEAPONS = {
  en: [
    "Name;Skill;Damage",
    "Fauchard;Polearms;STR x 2 + 3 + 1D10",
    "Voulge;Polearms;STR + 9 + 1D10",
    "Cleaver;Edged weapons;see page 12",
    "Sling;Missile weapons;4 + 1D10",
  ],
  fr: [
    "Nom;Compétence;Dégâts",
    "Fauchard;Armes d’hast;FOR x 2 + 3 + 1D10",
    "Vouge;Armes d’hast;FOR + 9 + 1D10",
    "Couperet;Armes tranchantes;voir page 12",
    "Fronde;Armes à projectiles;4 + 1D10",
  ],
};

for (const look of LOOKS) {
  test(`entry ${look.language}`, async ({ createWorld }) => {
    const table = await createWorld({ game: "prophecy", ...look });
    const gm = await table.join("gm");
    await gm.page.setViewportSize({ width: 1800, height: 900 });
    const mage = await gm.importActor("quatuor.prophecy-actors", "orsan");
    const sheet = await gm.openSheet(mage);
    await place(sheet, { left: 10, top: 48, height: 790 });
    await sheet.locator("[data-pane=magic]").click();
    await sheet.locator("button[data-show=entry]").nth(1).click();
    await expect(sheet.locator(".q-unfolded")).toBeVisible();
    const spell = await gm.page.evaluate(
      (mage) => fromUuidSync(mage).items.find(({ system }) => system.slug === "cinderSquall").uuid,
      mage,
    );
    const page = await gm.openSheet(spell);
    await place(page, { left: 900, top: 48 });
    await shoot(gm, `entry.${look.language}`, sheet, page);
  });

  test(`import ${look.language}`, async ({ createWorld }) => {
    const gm = await (await createWorld({ game: "prophecy", ...look })).join("gm");
    const window = await new ImportWindow(gm).open();
    await window.paste(WEAPONS[look.language].join("\n"));
    await expect(window.rows).toHaveCount(4);
    await shoot(gm, `import.${look.language}`, window.root);
  });

  test(`house rules ${look.language}`, async ({ createWorld }) => {
    const gm = await (await createWorld({ game: "chiaroscuro", ...look })).join("gm");
    await gm.page.evaluate(() => game.system.api.openPanel());
    await gm.window.locator("[data-do=house]").click();
    await expect(gm.window.locator("[name=attackerWinsTies]")).toBeAttached();
    await shoot(gm, `house-rules.${look.language}`, gm.window);
  });
}
