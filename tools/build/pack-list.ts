import { join } from "node:path";
import { listFiles } from "./files.ts";

const PLAYERS_READ = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
const GM_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };

/** A manifest has one label for all languages. The actors' pack holds the opponents, so players do not see it. */
export const PACK_KINDS = {
  items: { source: "items.yaml", type: "Item", label: "Objets / Items", ownership: PLAYERS_READ },
  actors: { source: "actors.yaml", type: "Actor", label: "Personnages / Characters", ownership: GM_ONLY },
  guide: { source: "guide.fr.html", type: "JournalEntry", label: "Guide", ownership: PLAYERS_READ },
};

export interface Pack {
  name: string;
  game: string;
  kind: keyof typeof PACK_KINDS;
}

/** The packs that `packs/` has a source for. */
export function listPacks(root: string): Pack[] {
  const sources = listFiles(join(root, "packs"));
  const games = new Set(sources.map((path) => path.replace(/\/.*/, "")));
  const kinds = Object.keys(PACK_KINDS) as Pack["kind"][];
  return [...games].flatMap((game) =>
    kinds
      .filter((kind) => sources.includes(`${game}/${PACK_KINDS[kind].source}`))
      .map((kind) => ({ name: `${game}-${kind}`, game, kind })),
  );
}
