import { fromRoot, IMPORT_PATH, importedFile } from "./imports.js";

/** Each imports only from itself and from those before it. */
const CORE_LAYERS = ["rules", "engine", "foundry", "data", "sync", "ui", "app"];
const GAME_LAYERS = ["rules", "cards", "roll.ts", "data", "ui", "index.ts"];

/** @type {Record<string, string[]>} The layers of the core whose `index.ts` each layer of a game may import. */
const ENTRIES = {
  rules: ["rules"],
  cards: ["rules", "engine"],
  "roll.ts": ["rules", "engine", "foundry"],
  data: ["rules", "engine", "foundry", "data"],
  ui: ["rules", "engine", "foundry", "data", "ui"],
  "index.ts": ["rules", "engine", "foundry", "data", "ui"],
};

const PURE_LAYERS = ["rules", "engine", "cards"];

/** @typedef {{ owner: string, layer: string }} Place `owner` is "core" or a game's id. */

/**
 * @param {string} path From the project's root.
 * @returns {Place | undefined}
 */
function placeOf(path) {
  const [, owner, layer] = /^src\/(core|games\/[^/]+)\/([^/]+)/.exec(path) ?? [];
  return owner && layer ? { owner: owner.replace("games/", ""), layer } : undefined;
}

/** @param {Place} place */
function rankOf({ owner, layer }) {
  return (owner === "core" ? CORE_LAYERS : GAME_LAYERS).indexOf(layer);
}

/**
 * The id of the message for an import that is not allowed.
 * @param {string} from The importing file, from the project's root.
 * @param {string | undefined} to The imported file, or nothing for a package.
 * @returns {string | undefined}
 */
function faultOf(from, to) {
  const importer = placeOf(from);
  const imported = to === undefined ? undefined : placeOf(to);
  if (to !== undefined && !to.startsWith("src/")) return "outside";
  if (from === "src/rules.ts") return imported?.layer === "rules" ? undefined : "pure";
  if (!importer) return undefined;
  if (to === undefined) return PURE_LAYERS.includes(importer.layer) ? "pure" : undefined;
  if (imported?.owner === importer.owner) return rankOf(imported) > rankOf(importer) ? "upward" : undefined;
  if (importer.owner === "core") return "core";
  if (imported?.owner !== "core") return "game";
  if (!ENTRIES[importer.layer]?.includes(imported.layer)) return "upward";
  return to === `src/core/${imported.layer}/index.ts` ? undefined : "entry";
}

/** @type {import("eslint").Rule.RuleModule} */
export const layers = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      unplaced: "This file is in no layer: see docs/architecture.md.",
      outside: "src/ imports nothing from the rest of the project.",
      core: "The core knows no game: it imports only src/core.",
      game: "A game imports only itself and src/core.",
      upward: "A layer imports only from the layers under it: see docs/architecture.md.",
      entry: "A game imports each layer of the core through its index.ts.",
      pure: "Rules, the engine and cards are pure: they import no package, and the rules module only rules.",
      handlebars: "Handlebars is Foundry's at run time: use the global.",
    },
  },
  create(context) {
    const from = fromRoot(context.filename);
    return {
      Program(node) {
        const place = placeOf(from);
        if (place && rankOf(place) < 0) context.report({ node, messageId: "unplaced" });
      },
      /** @param {import("estree").Literal} node */
      [IMPORT_PATH](node) {
        const source = String(node.value);
        const file = importedFile(context.filename, source);
        const messageId = /^handlebars(\/|$)/.test(source) ? "handlebars" : faultOf(from, file && fromRoot(file));
        if (messageId) context.report({ node, messageId });
      },
    };
  },
};
