import { prophecyExport } from "../../unit/import/files/prophecy-2e.ts";
import { roll20Export } from "../../unit/import/files/roll20.ts";
import { expect, test } from "../support/table.ts";

const HOSTILE = '<p onclick="window.ran = true">Un vétéran.</p><script>window.ran = true</script>';

function importData({ page }, uuid: string, file: object) {
  const json = JSON.stringify(file);
  return page.evaluate(async ({ uuid, json }) => void (await fromUuidSync(uuid).importFromJSON(json)), { uuid, json });
}

test("a player brings in a prophecy-2e character with Import Data, and reads the report", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy", language: "fr" });
  const gm = await table.join("gm");
  const hero = await gm.createActor({ type: "prophecyCharacter", name: "Vide", owners: ["player1"] });
  const player = await table.join("player1");

  await importData(player, hero, roll20Export());
  expect(await player.notifications()).toContainEqual(expect.stringContaining("Les Chants de Loss"));
  expect(await player.read(hero, "name")).toBe("Vide");

  const file = prophecyExport();
  file.system.concept = HOSTILE;
  await importData(player, hero, file);
  const report = player.page.locator(".q-import-report");
  await expect(report.locator("[data-kind=guessed]")).toContainText("Robuste");
  await expect(report.locator("[data-kind=ignored]")).toContainText("Augure");
  expect(await player.read(hero, "system.characteristics.strength")).toBe(7);
  expect(await player.read(hero, "system.notes")).toMatch(/^<p>Un vétéran.<\/p><h3>/);
  const dodges = await player.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid).system.skills.flatMap(({ slug, name, value }) => (slug === "dodge" ? [name, value] : [])),
    hero,
  );
  expect(dodges).toEqual(["Esquive", 6]);
  await report.getByRole("button", { name: "Fermer", exact: true }).last().click();
  await expect(report).toBeHidden();
});
