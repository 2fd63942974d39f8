import { skillOf } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { dialogOf, seatParty } from "../table/party.ts";

test("a character's token is friendly and can see, whether it is new or a sample", async ({ createWorld }) => {
  const { gm, hero } = await seatParty(createWorld, "nadir");
  const blank = await gm.page.evaluate(async () => (await Actor.create({ name: "New", type: "nadirCharacter" })).uuid);
  for (const actor of [hero, blank]) {
    expect(await gm.read(actor, "prototypeToken")).toMatchObject({ disposition: 1, sight: { enabled: true } });
  }
});

test("sheets work with Foundry's editor, secrets and windows", async ({ createWorld }) => {
  const { gm, hero } = await seatParty(createWorld, "nadir");
  const sheet = await gm.openSheet(hero);
  const skill = `${hero}.Item.${await skillOf(gm, hero)}`;
  const notes = () => gm.read<string>(hero, "system.notes");
  const write = async (within: typeof sheet, html: string) => {
    await within.locator("prose-mirror .toggle").click();
    await within.locator("prose-mirror textarea").fill(html);
  };

  await test.step("text in an open editor is saved on leaving the tab or searching", async () => {
    await sheet.locator("[data-pane=journal]").click();
    await write(sheet, "<p>Tab</p>");
    await sheet.locator("[data-pane]").first().click();
    await expect.poll(notes).toBe("<p>Tab</p>");
    await sheet.locator("[data-pane=journal]").click();
    await write(sheet, '<section class="secret" id="secret-a"><p>Search</p></section>');
    await sheet.getByRole("searchbox").fill("zzz");
    await expect.poll(notes).toContain("Search");
  });

  await test.step("a secret is revealed by its button", async () => {
    await sheet.locator("[data-pane=journal]").click();
    await sheet.locator("secret-block button").click();
    await expect.poll(notes).toContain("secret revealed");
  });

  await test.step("a minimised sheet hides its content", async () => {
    await sheet.locator(".window-title").dblclick();
    await expect(sheet.locator(".window-content")).toBeHidden();
    await sheet.locator(".window-title").dblclick();
    await expect(sheet.locator(".window-content")).toBeVisible();
  });

  await test.step("closing a sheet saves its open editor", async () => {
    await write(sheet, "<p>Close</p>");
    await write(await gm.editItem(skill), "<p>Item</p>");
    await gm.closeWindows();
    await expect.poll(notes).toBe("<p>Close</p>");
    await expect.poll(() => gm.read(skill, "system.description")).toBe("<p>Item</p>");
  });

  await test.step("a roll link works in another browser window", async () => {
    await gm.page.evaluate(async (skill) => {
      const { contentWindow } = document.body.appendChild(document.createElement("iframe"));
      Hooks.callAll("openDetachedWindow", "other", contentWindow);
      const body = contentWindow?.document.body as HTMLElement;
      body.innerHTML = await foundry.applications.ux.TextEditor.enrichHTML(`@Test[${fromUuidSync(skill).name}]`);
      body.querySelector("button")?.click();
    }, skill);
    await expect(dialogOf(gm)).toBeVisible();
  });
});
