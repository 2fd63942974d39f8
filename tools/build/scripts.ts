import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { cached } from "./cache.ts";
import { readFolder, type Files } from "./files.ts";

/** Foundry stores rolls and sheet choices under their class's name. Functions' names are free to shrink. */
const keepNames = { class: true, function: false };

/** `quatuor.js`, `rules.js`, and the chunks that they share or load on demand. */
export function buildScripts(root: string): Promise<Files> {
  const entry = { quatuor: join(root, "src/main.ts"), rules: join(root, "src/rules.ts") };
  return cached(root, "scripts", [readFolder(join(root, "src"))], () =>
    bundle(root, {
      build: {
        lib: { entry, formats: ["es"] },
        rolldownOptions: {
          // No chunk imports an entry, so an entry loaded with a query string still runs once.
          preserveEntrySignatures: "strict",
          output: {
            entryFileNames: "[name].js",
            chunkFileNames: "chunks/[name]-[hash].js",
            comments: false,
            minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
          },
        },
      },
    }),
  );
}
