import { SYSTEM } from "../foundry/system.ts";
import type { Game } from "../game.ts";
import { gameOf } from "../registry.ts";
import { inOwnLanguage } from "./creation.ts";

export async function packContents<Entry>(of: Game, pack: "items" | "actors"): Promise<Entry[]> {
  return ((await game.packs.get(`${SYSTEM}.${of.id}-${pack}`)?.getDocuments()) ?? []) as Entry[];
}

/** The skills that a new character of this type starts with. */
export async function starterItems(actorType: string): Promise<object[]> {
  const rules = gameOf(actorType);
  if (!rules) return [];
  const items = await packContents<Item>(rules, "items");
  return items
    .filter((item) => rules.isStarter(item))
    .map((item) => ({ ...inOwnLanguage(item.toObject(), "description"), sort: 0, folder: null }));
}
