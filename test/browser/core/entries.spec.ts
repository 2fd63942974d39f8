import { entryFor } from "../../support/per-game.ts";
import { GAMES } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { button, findOnSheet } from "../table/party.ts";

/** One entry of each game's compendium, and its stat line. */
const STAT_LINES: Record<string, [string, string[]]> = {
  chiaroscuro: ["greatsword", ["Skill Melee", "Damage 3d6 + Vigueur"]],
  loss: ["leadenAir", ["Domain Gravity", "Skill Creation", "Difficulty 15", "Initiative cost 3"]],
  nadir: ["knife", ["Skill Knives", "Trait added to ACTE Réflexes", "Wound 1 level", "Rank of action −2 helps"]],
  prophecy: ["warHammer", ["Skill Impact weapons", "Damage Strength × 2 + 1d10 + 6", "Initiative −2"]],
};

for (const id of GAMES) {
  test(`${id}: a compendium's items are entries to read`, sweepUnless(id, "prophecy"), async ({ createWorld }) => {
    const gm = await (await createWorld({ game: id })).join("gm");
    const [slug, stats] = entryFor(id, STAT_LINES, "STAT_LINES of entries.spec.ts");
    const entries = await gm.page.evaluate(async (id) => {
      const read = {};
      for (const item of await game.packs.get(`quatuor.${id}-items`).getDocuments()) {
        const sheet = await item.sheet.render({ force: true, editing: true });
        const root = sheet.element.querySelector(".q-root");
        read[item.system.slug] = {
          text: root.textContent,
          controls: root.querySelectorAll("input, select, textarea, prose-mirror, [data-show=mode]").length,
          stats: [...root.querySelectorAll(".q-stats dt")].map(
            (dt) => `${dt.textContent} ${dt.nextSibling.textContent}`,
          ),
        };
        await sheet.close({ animate: false });
      }
      return read as Record<string, { text: string; controls: number; stats: string[] }>;
    }, id);
    expect(entries[slug].stats).toEqual(stats);
    if (id === "chiaroscuro") {
      expect(entries.appelDuSeraphin.text).toMatch(/The Séraphin stays\s+2\srounds\s+To the summoner/);
      expect(entries.glypheDeLueur.text).toContain("To the enchanted item");
    }
    const isAmiss = ({ text, controls }) => controls > 0 || /undefined|NaN|\[object|\{\w+\}/.test(text);
    expect(Object.values(entries).filter(isAmiss)).toEqual([]);
  });
}

test("items are read in their rows and on their sheets, and edited there", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const [owner, observer] = [await table.join("gm"), await table.join("player1")];
  const description = '<p>Old &lt;b&gt;steel.</p><section class="secret" id="secret-a"><p>Cursed.</p></section>';
  const items = [
    { name: "Sabre", type: "lossWeapon", img: "icons/svg/item-bag.svg", system: { description, damage: 4 } },
    { name: "Corsair", type: "lossArchetype" },
  ];
  const hero = await owner.createActor({ type: "lossNpc", items, ownership: { default: 2 } });
  const uuidOf = (name: string) =>
    owner.page.evaluate(([hero, name]) => fromUuidSync(hero).items.getName(name).uuid, [hero, name]);
  const [sabre, corsair] = [await uuidOf("Sabre"), await uuidOf("Corsair")];

  await test.step("a row unfolds by keyboard, posts nothing, and stays open as its item changes", async () => {
    const sheet = await owner.openSheet(hero);
    const toggle = button(await findOnSheet(sheet, '.q-item:has-text("Sabre")'), "Details");
    await expect(toggle.locator("img")).toHaveAttribute("src", /crescent-blade/);
    await expect(toggle).toHaveAttribute("aria-expanded", "false");
    const summary = sheet.locator('.q-item:has-text("Sabre") .q-item-name small');
    await expect(summary).toContainText("+4");
    await toggle.press("Enter");
    await expect(summary).toHaveCount(0);
    await expect(sheet.locator(".q-unfolded")).toContainText(/Damage\+4.*Old <b>steel\..*Cursed\./s);
    await owner.update(sabre, { "system.damage": 5 });
    await expect(sheet.locator(".q-unfolded")).toContainText("Damage+5");
    await expect(toggle).toBeFocused();
    await toggle.press("Space");
    await expect(sheet.locator(".q-unfolded")).toHaveCount(0);
    await expect(owner.messages).toHaveCount(0);
    await owner.closeWindows();
  });

  await test.step("an observer reads the row and the sheet, without the secret or an edit mode", async () => {
    const sheet = await observer.openSheet(hero);
    await button(await findOnSheet(sheet, '.q-item:has-text("Sabre")'), "Sabre").click();
    await expect(sheet.locator(".q-unfolded .q-text")).toHaveText("Old <b>steel.");
    await button(sheet, "Open the sheet").click();
    const itemSheet = observer.page.locator(".q-item-sheet");
    await expect(itemSheet.locator(".q-text")).toHaveText("Old <b>steel.");
    await expect(itemSheet.locator(".q-root").locator("button, input")).toHaveCount(0);
  });

  await test.step("what is being typed is kept on leaving the edit mode, and on closing", async () => {
    const sheet = await owner.editItem(sabre);
    await sheet.locator("prose-mirror .toggle").click();
    await sheet.locator("prose-mirror textarea").fill("<p>Reforged.</p>");
    await sheet.locator("[data-show=mode]").click();
    await expect(sheet.locator(".q-entry .q-text")).toHaveText("Reforged.");
    await sheet.locator("[data-show=mode]").click();
    await sheet.locator('[name="system.cost"]').fill("7");
    await owner.closeWindows();
    await expect.poll(() => owner.read(sabre, "system.cost")).toBe(7);
    await expect((await owner.openSheet(sabre)).locator(".q-entry")).toBeVisible();
    await owner.closeWindows();
  });

  await test.step("a blank Archétype opens in edit mode, and keeps each tag of several quick clicks", async () => {
    const sheet = await owner.openSheet(corsair);
    const domain = async () => [
      await owner.read(corsair, "system.categories"),
      await owner.read(corsair, "system.talents"),
    ];
    await button(sheet, "Combat").click();
    let resume = () => {};
    const held = new Promise<void>((resolve) => (resume = resolve));
    const release = table.server.fault({ match: () => true, delay: held });
    await sheet.locator("[data-value=archery]").click();
    await sheet.locator("[data-value=dodge]").click();
    release();
    resume();
    await sheet.getByRole("searchbox").fill("pilot");
    await sheet.locator("[data-value=piloting]").click();
    await expect.poll(domain).toEqual([["piloting"], ["archery", "dodge"]]);
    await button(sheet, "Remove: Archery").click();
    await expect.poll(domain).toEqual([["piloting"], ["dodge"]]);
  });
});
