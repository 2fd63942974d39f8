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
