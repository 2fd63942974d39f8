import { join, posix } from "node:path";
import { transform } from "lightningcss";
import { WINDOW_STYLES } from "../../src/core/engine/template-names.ts";
import { BuildError, readDependency, readFolder, type Files } from "./files.ts";

export interface Styles {
  files: Files;
  /** The `@fontsource` packages whose files are shipped. */
  fontPackages: string[];
}

/** With no browser target, nesting and other recent syntax are kept as written. */
function minify(filename: string, code: Buffer): string {
  try {
    return transform({ filename, code, minify: true }).code.toString();
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new BuildError(`${filename}:${loc?.line ?? 1}: ${message}`);
  }
}

/** The files, in any folder, that style the chat, the strip, the tracker and the sidebar. */
const AT_START = ["base", "block", "card", "effects", "sidebar", "strip", "theme", "tracker", "waiting"];

function loadsAtStart(path: string): boolean {
  return AT_START.includes(posix.basename(path, ".css"));
}

/** `quatuor.css` and the styles of windows, each with the core's files first, and the fonts that they name. */
export function buildStyles(root: string): Styles {
  const rank = (path: string): number => (path.startsWith("core/") ? 0 : 1);
  const files: Files = new Map();
  const fontPackages = new Set<string>();
  const sources = [...readFolder(join(root, "styles"))]
    .filter(([path]) => path.endsWith(".css"))
    .sort(([a], [b]) => rank(a) - rank(b));

  function shipFont(source: string, fontPackage: string): string {
    const target = `fonts/${posix.basename(source)}`;
    files.set(target, readDependency(source));
    fontPackages.add(fontPackage);
    return target;
  }
  function joined(belongs: (path: string) => boolean): string {
    return sources
      .filter(([path]) => belongs(path))
      .map(([path, code]) => minify(`styles/${path}`, code))
      .join("")
      .replace(/(@fontsource\/[\w-]+)\/files\/[\w.-]+/g, shipFont);
  }

  files.set("quatuor.css", Buffer.from(joined(loadsAtStart)));
  // Foundry puts the manifest's styles in this layer. A sheet that the system links itself must say so.
  files.set(WINDOW_STYLES, Buffer.from(`@layer system{${joined((path) => !loadsAtStart(path))}}`));
  return { files, fontPackages: [...fontPackages].sort() };
}
