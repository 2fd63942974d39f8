import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { CHECKOUT, readFolder, type Files } from "./files.ts";

type Input = string | Files;

function fingerprint(inputs: Input[]): string {
  const hash = createHash("sha1");
  for (const input of inputs) {
    if (typeof input === "string") hash.update(`${input}\0`);
    else for (const [path, content] of input) hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

/** A change to the build itself, or to a dependency, makes every step stale. */
const toolchain = fingerprint([
  process.versions.v8,
  readFolder(join(CHECKOUT, "tools/build")),
  readFileSync(join(CHECKOUT, "package-lock.json"), "utf8"),
]);

/** Runs a step of the build, unless its last run in this project had the same inputs. */
export async function cached(
  root: string,
  step: string,
  inputs: Input[],
  run: () => Files | Promise<Files>,
): Promise<Files> {
  const file = join(root, ".cache/build", step);
  const key = fingerprint([toolchain, ...inputs]);
  if (existsSync(file)) {
    const last = deserialize(readFileSync(file)) as { key: string; files: Files };
    if (last.key === key) return last.files;
  }
  const files = await run();
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, serialize({ key, files }));
  renameSync(draft, file);
  return files;
}
