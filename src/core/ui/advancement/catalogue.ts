import { inOwnLanguage, packContents } from "../../data/compendia.ts";
import { shownName } from "../../data/item-model.ts";
import type { DocumentSource } from "../../engine/actors/changes.ts";
import { folded } from "../../rules/input.ts";
import type { Shop } from "./shop.ts";

/** The items that this user may look at: the game's compendium's, and the world's, which replace their namesakes. */
export async function loadCatalogue(shop: Shop): Promise<DocumentSource[]> {
  if (!shop.rules.acquisitions) return [];
  const ofWorld = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const items = [...(await packContents<Item>(shop.game.id, "items")), ...ofWorld];
  const sources = items.map((item) => {
    const name = shownName(item);
    const source = { ...inOwnLanguage(item.toObject(), "description"), name, sort: 0, folder: null };
    return [`${item.type}/${folded(name)}`, source as unknown as DocumentSource] as const;
  });
  return [...new Map(sources).values()];
}
