import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { cached } from "./cache.ts";
import { CHECKOUT, readFolder, type Files } from "./files.ts";

/** The browser half of the stand-in host: `client.js`, `client.css` and their assets. */
export function buildHostClient(): Promise<Files> {
  const input = join(CHECKOUT, "tools/host/client/main.ts");
  return cached(CHECKOUT, "host", [readFolder(join(CHECKOUT, "tools/host"))], () =>
    bundle(CHECKOUT, {
      base: "./",
      build: {
        minify: false,
        modulePreload: false,
        cssCodeSplit: false,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: {
          input,
          output: {
            keepNames: true,
            entryFileNames: "client.js",
            assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "client.css" : "assets/[name][extname]"),
          },
        },
      },
    }),
  );
}
