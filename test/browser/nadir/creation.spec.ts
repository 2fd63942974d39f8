import type { Locator } from "@playwright/test";
import { SWEEP } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button, dialogOf, quickRoll, reads, rulesOf, submit } from "./scene.ts";

async function type(within: Locator, name: string, text: string) {
  const input = within.getByRole("textbox", { name, exact: true });
  await input.fill(text);
  await input.press("Tab");
}

test("a Ward is built from nothing, and a Talent changes a skill and a Qualité", SWEEP, async ({ createWorld }) => {
  const table = await createWorld(rulesOf({ traitBudget: 50 }));
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const ward = await gm.createActor({ type: "nadirCharacter", name: "Azénor", owners: ["player1"] });
  const sheet = await player.openSheet(ward);
  const next = () => button(sheet, "Next step").click();
  const row = (name: string) =>
    sheet.locator(".q-item").filter({ has: player.page.getByRole("button", { name, exact: true }) });
  const pick = async (...names: string[]) => {
    await button(sheet, "Pick from the examples").click();
    for (const name of names) await dialogOf(player).getByRole("checkbox", { name }).check();
    await submit(player);
  };

  await type(sheet, "Réflexes", "1");
  await expect(sheet).toContainText("A score of 1 is out of reach");
  await type(sheet, "Réflexes", "7");
  await expect(sheet).toContainText("Trait points 44 / 50");
  await next();

  await pick("Ward");
  await expect(row("Ward")).toBeVisible();
  await next();
  await button(sheet, "Pick combat skills").click();
  await dialogOf(player).getByRole("radio", { name: "−3 / −3" }).check();
  await expect(dialogOf(player).getByRole("combobox")).toHaveCount(2);
  await dialogOf(player).getByRole("combobox").first().selectOption("knives");
  await dialogOf(player).getByRole("combobox").last().selectOption("knives");
  await expect(dialogOf(player)).toContainText("Pick different skills.");
  await dialogOf(player).getByRole("combobox").last().selectOption("swords");
  await submit(player);
  await expect(row("Knives").locator(".q-value")).toHaveText("20");
  await expect(row("Swords").locator(".q-value")).toHaveText("22");
  await expect(sheet.locator(".q-warning")).toHaveCount(0);

  await button(sheet, "Pick combat skills").click();
  await dialogOf(player).getByRole("radio", { name: "−5" }).check();
  await expect(dialogOf(player)).toContainText("“Swords” is given up");
  await submit(player);
  await expect(row("Swords")).toHaveCount(0);
  await expect(row("Knives").locator(".q-value")).toHaveText("18");
  await next();

  await sheet.locator(".q-list", { hasText: "Connaissances" }).getByRole("button", { name: "Add: Skill" }).click();
  await sheet.page().getByRole("option", { name: "Create from scratch" }).click();
  const item = player.page.locator(".q-item-sheet");
  await type(item, "Name", "Étoiles");
  await item.getByRole("combobox", { name: "TRAIT or first Trait" }).selectOption("memoire");
  await item.getByRole("combobox", { name: "Third Trait" }).selectOption("reflexes");
  await expect(row("Étoiles")).toContainText("Mémoire + Conscience + Réflexes · Maîtrise +1 (hurts)");
  await player.closeWindows();
  await player.openSheet(ward);
  await button(sheet.locator(".q-steps"), /Skills/).click();
  await pick("Legends");
  await expect(sheet).toContainText("at least two thirds of Savoir-Faire");
  await sheet.getByRole("checkbox", { name: "Reads and writes" }).check();
  await expect(sheet.locator(".q-warning")).toHaveCount(0);
  await expect(row("Étoiles").locator(".q-value")).toHaveText("26");
  await reads(player, ward, "totals.decision").toBe(16);

  await button(sheet.locator(".q-steps"), /Caste and features/).click();
  await pick("Drilled");
  await expect(row("Drilled")).toContainText("Réflexes −1 (helps)");
  await button(sheet, "Finish creation").click();
  await expect(sheet.locator(".q-score", { hasText: "Décision" }).locator(".q-value")).toHaveText("15");

  await button(sheet, "Edit").click();
  await type(sheet, "ACTE: set value, in place of the sum", "12");
  await reads(player, ward, "totals.acte").toBe(12);
  await button(sheet, "Skills and features").click();
  const card = await quickRoll(player, button(sheet, "Étoiles"), 12, 12, 1);
  await expect(card).toContainText("Threshold 25");
  await expect(card).toContainText("Success · margin +0");
});
