import * as fs from "node:fs";
import { join } from "node:path";
import { codeOf } from "../host/shared/objects.ts";
import { CliError } from "./messages.ts";

function isPresent(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** An earlier Quatuor, or nothing worth keeping. A checkout has the same manifest, but is somebody's work. */
function isReplaceable(target: string): boolean {
  if (!fs.existsSync(target)) return true;
  try {
    const names = fs.readdirSync(target);
    if (names.length === 0) return true;
    if (names.includes(".git") || names.includes("package.json")) return false;
    return (JSON.parse(fs.readFileSync(join(target, "system.json"), "utf8")) as { id?: unknown }).id === "quatuor";
  } catch {
    return false;
  }
}

/** Prepares the new system beside the old one, then swaps them by renaming: a failure leaves the old one whole. */
function swapIn(systemsDir: string, target: string, prepare: (path: string) => void): void {
  fs.mkdirSync(systemsDir, { recursive: true });
  const staging = fs.mkdtempSync(join(systemsDir, ".quatuor-"));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    prepare(fresh);
    if (isPresent(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } finally {
    if (!isPresent(target) && isPresent(old)) fs.renameSync(old, target);
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

/** Puts a copy of the built system, or a link to it, in Foundry's `Data/systems`. Returns where it is. */
export function install(systemDir: string, systemsDir: string, how: "copy" | "link" = "copy"): string {
  const target = join(systemsDir, "quatuor");
  if (!isReplaceable(target)) throw new CliError("notOurs", target);
  try {
    swapIn(systemsDir, target, (path) => {
      // On Windows a junction, unlike a symbolic link, needs no privilege.
      if (how === "link") fs.symlinkSync(systemDir, path, "junction");
      else fs.cpSync(systemDir, path, { recursive: true, dereference: true });
    });
  } catch (error) {
    const code = codeOf(error);
    throw code ? new CliError("cannotWrite", `${systemsDir} (${code})`) : error;
  }
  return target;
}
