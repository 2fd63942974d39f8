import { join, posix } from "node:path";
import { transform } from "lightningcss";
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

/** `quatuor.css`, the core's sheets first, and the fonts that it names. */
export function buildStyles(root: string): Styles {
  const rank = (path: string): number => (path.startsWith("core/") ? 0 : 1);
  const files: Files = new Map();
  const fontPackages = new Set<string>();
  const css = [...readFolder(join(root, "styles"))]
    .filter(([path]) => path.endsWith(".css"))
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([path, code]) => minify(`styles/${path}`, code))
    .join("")
    .replace(/(@fontsource\/[\w-]+)\/files\/[\w.-]+/g, (source, fontPackage: string) => {
      const target = `fonts/${posix.basename(source)}`;
      files.set(target, readDependency(source));
      fontPackages.add(fontPackage);
      return target;
    });
  files.set("quatuor.css", Buffer.from(css));
  return { files, fontPackages: [...fontPackages].sort() };
}
