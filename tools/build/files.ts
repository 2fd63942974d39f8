import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** File contents by relative path, always with forward slashes. */
export type Files = Map<string, Buffer>;

/** The checkout that these tools belong to. */
export const CHECKOUT = fileURLToPath(new URL("../../", import.meta.url));

/** A fault in the sources, told to the developer without a stack trace. */
export class BuildError extends Error {}

export function reportBuildFailure(error: unknown): void {
  console.error(error instanceof BuildError ? `Build failed. ${error.message}` : error);
  process.exitCode = 1;
}

/** The sorted relative paths of the files under a folder; none if it is missing. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

export function readFolder(folder: string): Files {
  return new Map(listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]));
}

export function prefixed(folder: string, files: Files): Files {
  return new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
}

/** Makes a folder hold exactly these files, touching only those that differ and none that `spare` accepts. */
export function writeFolder(folder: string, files: Files, spare: (path: string) => boolean = () => false): void {
  for (const path of listFiles(folder)) {
    if (!files.has(path) && !spare(path)) rmSync(join(folder, path));
  }
  for (const [path, content] of files) {
    const target = join(folder, path);
    if (spare(path) || (existsSync(target) && content.equals(readFileSync(target)))) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}

export function readDependency(path: string): Buffer {
  const file = join(CHECKOUT, "node_modules", path);
  if (!existsSync(file)) throw new BuildError(`No installed package has the file ${path}.`);
  return readFileSync(file);
}
