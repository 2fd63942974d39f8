import { expect, test } from "../support/table.ts";
import { button } from "./party.ts";

test("the last tab holds a character's story, and its window is no taller than it needs", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const hero = await gm.importActor("quatuor.loss-actors", "nehmi");
  const sheet = await gm.openSheet(hero);
  const height = async () => (await sheet.boundingBox())!.height;
  const full = await height();

  await test.step("a sample's origins are read in the user's language, beside its features and notes", async () => {
    await sheet.locator("[data-pane=journal]").click();
    await expect(sheet.getByLabel("Motivation")).toHaveValue("To understand why metal answers her");
    await expect(sheet.locator(".q-banner")).toContainText("Shipyard folk");
    await expect(sheet.locator(".q-gist").first()).toContainText("apart");
    await expect(sheet.getByRole("group", { name: "Notes", exact: true })).toContainText("mechanic");
  });

  await test.step("the window has its height back on the first tab, or once the notes are long", async () => {
    await expect.poll(height).toBeLessThan(full);
    await sheet.locator("[data-pane]").first().click();
    await expect.poll(height).toBe(full);
    await sheet.locator("[data-pane=journal]").click();
    await expect.poll(height).toBeLessThan(full);
    await gm.update(hero, { "system.notes": "<p>A line.</p>".repeat(60) });
    await expect.poll(height).toBe(full);
    await gm.closeWindows();
  });

  await test.step("an NPC gets its first experience in edit mode", async () => {
    const npc = await gm.createActor({ type: "lossMinion", name: "Thug" });
    const npcSheet = await gm.openSheet(npc);
    await expect(npcSheet.locator("[data-pane]")).toHaveText(["Character", "Notes and history"]);
    await npcSheet.locator("[data-show=mode]").click();
    await button(npcSheet, "Experience").click();
    await npcSheet.locator("[data-do=addExperience]").click();
    await gm.page.locator(".q-dialog [name=amount]").fill("3");
    await gm.page.locator(".q-dialog [type=submit]").click();
    await expect.poll(() => gm.read(npc, "system.experienceLeft")).toBe(3);
  });
});
