import { join } from "node:path";
import { cached } from "./cache.ts";
import { BuildError, prefixed, readDependency, readFolder, type Files } from "./files.ts";

const ICON_REFERENCE = /(?<![\w-])icon:([a-z0-9][a-z0-9-]*)/g;

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
  aliases?: Record<string, { parent: string } | undefined>;
}

/** Turns each `icon:<name>` into the path that Foundry serves it at. */
export function resolveIcons(text: string): string {
  return text.replace(ICON_REFERENCE, "systems/quatuor/icons/$1.svg");
}

/** The tile and its rim stand out on light and dark alike. Foundry's canvas needs the explicit size. */
function tile(glyph: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
    `<rect x="6" y="6" width="500" height="500" rx="72" fill="#25222b" stroke="#7d7686" stroke-width="12"/>` +
    `<g transform="translate(56 56) scale(.78125)">${glyph.replaceAll("currentColor", "#f3ecdc")}</g></svg>`
  );
}

/** One file for each icon named in `packs/` or `src/`. */
export function buildIcons(root: string): Promise<Files> {
  const namedIn = new Map<string, string>();
  for (const folder of ["packs", "src"]) {
    for (const [path, content] of prefixed(folder, readFolder(join(root, folder)))) {
      for (const [, name = ""] of content.toString().matchAll(ICON_REFERENCE)) namedIn.set(name, path);
    }
  }
  return cached(root, "icons", [...namedIn.keys()].sort(), () => {
    const { icons, aliases } = JSON.parse(readDependency("@iconify-json/game-icons/icons.json").toString()) as IconSet;
    const files: Files = new Map();
    const unknown: string[] = [];
    for (const [name, path] of namedIn) {
      const icon = icons[aliases?.[name]?.parent ?? name];
      if (icon) files.set(`icons/${name}.svg`, Buffer.from(tile(icon.body)));
      else unknown.push(`${path}: @iconify-json/game-icons has no icon "${name}".`);
    }
    if (unknown.length > 0) throw new BuildError(unknown.join("\n"));
    return files;
  });
}
