import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { readTexts } from "../../../tools/build/lang.ts";
import { GAME_IDS } from "../../support/games.ts";
import { expect, test } from "../support/table.ts";

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

test("the packs lose nothing to the data models, effects included, and import in the user’s language", async ({
  createWorld,
}) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const texts = readTexts(CHECKOUT, "en");
  for (const id of GAME_IDS) {
    const nameOf = (slug: string) => texts.get(`${id.toUpperCase()}.pack.${slug}.name`);
    const [items, actors]: any[][] = ["items", "actors"].map((name) =>
      parse(read(`packs/${id}/${name}.yaml`), { merge: true }),
    );
    expect(items.length, `items of ${id}`).toBeGreaterThan(0);
    expect(actors.length, `actors of ${id}`).toBeGreaterThan(0);
    const { imported, itemTypes } = await gm.page.evaluate(async (id) => {
      const imported: Record<string, any> = {};
      for (const [name, collection] of Object.entries({ items: game.items, actors: game.actors })) {
        const pack = game.packs.get(`quatuor.${id}-${name}`);
        for (const entry of await pack.getDocuments()) {
          const slug = entry.flags.quatuor.text.split(".").at(-1);
          imported[`${name}.${slug}`] = (await collection.importFromCompendium(pack, entry.id)).toObject();
        }
      }
      return { imported, itemTypes: Object.keys(CONFIG.Item.dataModels).filter((type) => type.startsWith(id)) };
    }, id);

    function expectFaithful(copy: any, { slug, system = {} }: any) {
      const declared = items.find((item) => item.slug === slug && item.type === copy.type)?.effects ?? [];
      const effects = declared.map(({ occasion = "always" }) => ({ flags: { quatuor: { effect: { occasion } } } }));
      expect.soft(copy, `${id} ${slug}`).toMatchObject({ name: nameOf(slug), system, effects });
    }
    for (const item of items) expectFaithful(imported[`items.${item.slug}`], item);
    for (const actor of actors) {
      const copy = imported[`actors.${actor.slug}`];
      expectFaithful(copy, actor);
      expect(copy.prototypeToken).toMatchObject({ name: copy.name, actorLink: actor.type.endsWith("Character") });
      for (const [index, item] of (actor.items ?? []).entries()) expectFaithful(copy.items[index], item);
    }
    expect(new Set(items.map(({ type }) => type))).toEqual(new Set(itemTypes));

    const guides = await gm.page.evaluate(
      async (id) =>
        (await game.packs.get(`quatuor.${id}-guide`).getDocuments()).flatMap((guide: any) => guide.toObject().pages),
      id,
    );
    expect(guides.map(({ text }: any) => text.content.length > 500)).toEqual([true, true]);
  }
});

test("a French GM and an English player each read the compendia, a sheet and a card in their language", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "prophecy", language: "fr" });
  const gm = await table.join("gm");
  const player = await table.join("player1", { language: "en" });
  const hero = await gm.importActor("quatuor.prophecy-actors", "maelis", ["player1"]);
  // Both put the stored names back in the index.
  await player.page.evaluate(async () => {
    const pack = game.packs.get("quatuor.prophecy-items");
    await pack.getIndex({ fields: ["system.slug"] });
    await pack.getDocuments({ type: "prophecyWeapon" });
  });

  const pack = (await player.showTab("compendium")).locator('[data-pack="quatuor.prophecy-items"]');
  await pack.getByText("Prophecy · Items").click();
  const weapons = pack.locator(".folder", { has: player.page.getByText("Weapons", { exact: true }) });
  await weapons.locator("summary").click();
  await expect(weapons.locator(".entry-name").first()).toHaveText("Bow");
  await pack.getByRole("searchbox").fill("SWO");
  await expect(pack.locator("summary, .entry-name")).toHaveText(["Prophecy · Items", "Weapons", "Sword"]);
  await pack.getByRole("button", { name: "Sword" }).click();
  await expect(player.window.locator(".window-title")).toContainText("Sword");
  await expect(player.window).toContainText(readTexts(CHECKOUT, "en").get("PROPHECY.pack.sword.text")!);
  await player.closeWindows();

  const sheet = await player.openSheet(hero);
  await sheet.getByRole("searchbox").fill("natation");
  await sheet.getByRole("button", { name: "Swimming", exact: true }).click({ modifiers: ["Shift"] });
  await expect(gm.lastMessage.locator(".q-card-title")).toHaveText("Natation");
  await player.showTab("chat");
  await expect(player.lastMessage.locator(".q-card-title")).toHaveText("Swimming");
  await player.closeWindows();

  const sword = await gm.page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Épée").uuid, hero);
  const form = await player.openSheet(sword);
  await form.locator("[data-show=mode]").click();
  const name = form.locator("[name=name]");
  await expect(name).toHaveValue("Sword");
  await form.locator('[name="system.quantity"]').fill("2");
  await name.focus();
  await expect.poll(() => gm.read(sword, "system.quantity")).toBe(2);
  expect(await gm.read(sword, "_source.name")).toBe("Épée");
  await name.fill("Épée");
  await name.press("Enter");
  await expect(form.locator(".window-title")).toContainText("Épée");
});
