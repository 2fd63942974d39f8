import { join } from "node:path";
import type { Rolldown } from "vite";
import { bundle } from "./bundle.ts";
import { cached } from "./cache.ts";
import { readFolder, type Files } from "./files.ts";

/** Foundry stores rolls and sheet choices under their class's name. Functions' names are free to shrink. */
const keepNames = { class: true, function: false };

const RULES = /src[\\/](core|games[\\/][^\\/]+)[\\/]rules[\\/]/;
const LAYERS = /src[\\/](core|games)[\\/]|node_modules/;

/** Left alone, the bundler cuts what loads at start into a chunk for each set of on-demand chunks that shares it. */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: "rules", tags: ["$initial"], test: RULES },
  { name: "start", tags: ["$initial"], test: LAYERS },
];

/** Vite's record of which chunk imports which. It is written beside the system, to weigh it, and is not shipped. */
export const CHUNK_GRAPH = "chunks.json";

/** `quatuor.js`, `rules.js`, and the chunks that they share or load on demand. */
export function buildScripts(root: string): Promise<Files> {
  const entry = { quatuor: join(root, "src/main.ts"), rules: join(root, "src/rules.ts") };
  return cached(root, "scripts", [readFolder(join(root, "src"))], () =>
    bundle(root, {
      build: {
        manifest: CHUNK_GRAPH,
        lib: { entry, formats: ["es"] },
        rolldownOptions: {
          // No chunk imports an entry, so an entry loaded with a query string still runs once.
          preserveEntrySignatures: "strict",
          output: {
            entryFileNames: "[name].js",
            chunkFileNames: "chunks/[name]-[hash].js",
            codeSplitting: { groups },
            comments: false,
            minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
          },
        },
      },
    }),
  );
}
