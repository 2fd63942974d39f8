import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "../../../tools/build/system.ts";

const CHECKOUT = resolve(import.meta.dirname, "../../..");
const SOURCES = ["src", "templates", "styles", "lang", "packs", "system.json", "package.json", "LICENSE"];

interface Variant {
  /** A folder whose contents are laid over the sources. */
  overlay?: string;
  /** Rewrites of single source files, by path. */
  edits: Record<string, (text: string) => string>;
}

/** Builds a changed copy of the system, such as a later release, and gives the folder to load. */
export async function buildVariant(name: string, { overlay, edits }: Variant): Promise<string> {
  const root = join(CHECKOUT, ".cache/variants", `${name}-${process.env.TEST_PARALLEL_INDEX}`);
  for (const source of SOURCES) rmSync(join(root, source), { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  for (const source of SOURCES) cpSync(join(CHECKOUT, source), join(root, source), { recursive: true });
  if (overlay) cpSync(overlay, root, { recursive: true });
  for (const [path, edit] of Object.entries(edits)) {
    const text = readFileSync(join(root, path), "utf8");
    if (edit(text) === text) throw new Error(`The edit of ${path} changed nothing`);
    writeFileSync(join(root, path), edit(text));
  }
  return (await build({ root })).systemDir;
}
