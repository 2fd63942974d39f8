import { SWEEP } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button, card, character, expectPools, openTab, roll } from "./scene.ts";

test("a character is built from nothing, and played from its sheet", SWEEP, async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const aude = await gm.createActor({ type: "prophecyCharacter", name: "Aude" });
  const sheet = await gm.openSheet(aude);
  const type = async (input: ReturnType<typeof sheet.locator>, value: number) => {
    await input.fill(String(value));
    await input.press("Tab");
  };
  const step = (name: string) => sheet.locator(".q-steps").getByRole("button", { name }).click();
  const field = (name: string) => sheet.locator(".q-step").getByLabel(name, { exact: true });

  await field("Caste").selectOption("scholar");
  await field("Age").selectOption("elder");
  await step("Characteristics");
  await type(field("Will"), 11);
  await expect(sheet).toContainText("runs from 1 to 10");
  await type(field("Mental"), 7);
  await step("Caste and age");
  await expect(sheet.locator(".q-pr-ages [aria-current]")).toContainText(/2\s*0\s*4\s*Strength\s−1/);
  await expect(field("Maximum Maîtrise")).toHaveValue("2");
  await type(field("Maximum Maîtrise"), 5);
  await type(field("Maximum Chance"), 1);
  await expect(sheet.locator(".q-step")).toContainText("4 / 4");
  await step("Skills");
  const history = sheet.locator(".q-item", { hasText: "History" });
  await type(history.getByRole("textbox"), 6);
  await expect(sheet.locator(".q-step")).toContainText("21 / 130");
  await expect(button(history, "Edit")).toBeFocused();
  await history.getByRole("checkbox", { name: "Caste skill" }).check();
  await expect(sheet.locator(".q-step")).toContainText("0 / 130");
  await button(sheet, "Finish creation").click();
  await expectPools(gm, aude, 5, 1);
  const id = await roll(gm, button(sheet, "History"), {}, [7]);
  await expect(card(gm, id)).toContainText("Success, 1 NR");
  const will = await roll(gm, button(sheet, "Will"), { attribute: "social" }, [2]);
  await expect(card(gm, will).locator(".q-total")).toHaveText("16");

  await sheet
    .getByRole("group", { name: /^Dragon/ })
    .getByRole("button", { name: "Cercles +1" })
    .click();
  await expect(sheet).toContainText("Dragon 1/10");
  // The second click of a double click ticks nothing more.
  await sheet.getByRole("checkbox", { name: "Serious wound 1" }).dblclick();
  await expect(sheet).toContainText("ND +3");
  await gm.update(aude, { system: { help: 2 } });
  await expect(sheet).toContainText("Help +2");
  expect(await gm.read(aude, "system.wounds.serious")).toBe(1);

  const spell = { type: "prophecySpell", name: "Ember", system: { difficulty: 20 } };
  const mage = await character(gm, "Mage", "player1", {}, [spell]);
  const cast = await roll(gm, button(await openTab(gm, mage, "magic"), "Ember"), {}, [5]);
  await expect(card(gm, cast)).toContainText(/Ember.*Mental\s3.*ND 25/s);
});

test("an NPC fights from one page, and is edited there", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm", { language: "fr" });
  await gm.page.setViewportSize({ width: 1366, height: 768 });
  const renegade = await gm.importActor("quatuor.prophecy-actors", "renegade");
  const sheet = await gm.openSheet(renegade);
  const page = sheet.locator(".q-pane-combat");
  await expect(page).toContainText(/Physique.*Hallebarde.*Cotte de mailles.*Actions par tour.*Esquive/s);
  expect(await page.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

  await sheet.locator(".q-mode").click();
  const dodge = page.locator(".q-item", { hasText: "Esquive" }).getByRole("textbox");
  await dodge.fill("8");
  await dodge.press("Tab");
  await sheet.locator(".q-mode").click();
  await expect(page.locator(".q-item", { hasText: "Esquive" }).locator(".q-value")).toHaveText("8");
  await expect(card(gm, await roll(gm, button(page, "Esquive"), {}, [3])).locator(".q-total")).toHaveText("18");
});
