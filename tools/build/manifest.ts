import { join } from "node:path";
import { readJson, type JsonObject } from "./json.ts";
import { readTexts, requireText, type Texts } from "./lang.ts";
import { listPacks, PACK_KINDS } from "./pack-list.ts";

const SUBTYPE_OPTIONS = {
  Actor: { htmlFields: ["notes"] },
  Item: { htmlFields: ["description"] },
  ChatMessage: {},
};

/** A sub-type is declared by having a label. */
function documentTypes(texts: Texts): JsonObject {
  const keys = [...texts.keys()].sort();
  return Object.fromEntries(
    Object.entries(SUBTYPE_OPTIONS).map(([document, options]) => {
      const prefix = `TYPES.${document}.`;
      const types = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
      return [document, Object.fromEntries(types.map((type) => [type, options]))];
    }),
  );
}

/** The top-level `system.json`, with its version, sub-types and packs worked out again from the sources. */
export function buildManifest(root: string): JsonObject {
  const texts = readTexts(root, "fr");
  const packs = listPacks(root);
  const titleOf = (game: string): string => requireText(texts, `${game.toUpperCase()}.name`);
  return {
    ...readJson(join(root, "system.json")),
    version: readJson(join(root, "package.json")).version,
    documentTypes: documentTypes(texts),
    packs: packs.map(({ name, game, kind }) => ({
      name,
      label: `${titleOf(game)} · ${PACK_KINDS[kind].label}`,
      path: `packs/${name}`,
      type: PACK_KINDS[kind].type,
      system: "quatuor",
      ownership: PACK_KINDS[kind].ownership,
      flags: { quatuor: { game } },
    })),
    packFolders: [...new Set(packs.map(({ game }) => game))].map((game) => ({
      name: titleOf(game),
      sorting: "a",
      packs: packs.filter((pack) => pack.game === game).map(({ name }) => name),
    })),
  };
}
