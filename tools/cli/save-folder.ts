import { accessSync, constants, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorName } from "node:util";
import envPaths from "env-paths";
import { lock } from "proper-lockfile";
import { worldFileNames } from "../host/server/world-file.ts";
import { codeOf } from "../host/shared/objects.ts";
import { CliError } from "./messages.ts";

/** The lock of a table that was killed goes stale after 3 seconds, and a new table waits a little longer than that. */
const LOCK_TIMES = { update: 1000, stale: 3000, retries: { retries: 18, factor: 1, minTimeout: 250 } };

export const usualSaveFolder = (): string => envPaths("quatuor", { suffix: "" }).data;

function folderError(folder: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === "ELOCKED") return new CliError("folderBusy", folder);
  return code ? new CliError("folderUnwritable", `${folder} (${code})`) : error;
}

/** With `forever`, it waits for a lock that it has lost sight of, however long that takes. */
function holdLock(folder: string, onLost: () => void, forever = false): Promise<unknown> {
  const onCompromised = ({ errno }: NodeJS.ErrnoException): void => {
    // A lock that can be neither read nor renewed is still ours: saves fail for now, and are tried again.
    const isOutOfReach = errno !== undefined && getSystemErrorName(errno) !== "ENOENT";
    if (isOutOfReach) void holdLock(folder, onLost, true);
    else onLost();
  };
  const retries = { ...LOCK_TIMES.retries, forever };
  return lock(folder, {
    ...LOCK_TIMES,
    retries,
    realpath: false,
    lockfilePath: join(folder, "quatuor.lock"),
    onCompromised,
  });
}

/** Makes the folder, and keeps other tables out of it until this process ends or `onLost` is called. */
export async function takeSaveFolder(folder: string, onLost: () => void): Promise<void> {
  // The lock's clean-up takes this signal for the end of the process. Without it, the write fails and is tried again.
  process.on("SIGXFSZ", () => undefined);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.R_OK | constants.W_OK);
    await holdLock(folder, onLost);
  } catch (error) {
    throw folderError(folder, error);
  }
}

/** Moves the saved worlds, if there are any, to a new folder inside theirs. Returns that folder. */
export function setWorldsAside(folder: string): string | undefined {
  const names = worldFileNames(folder);
  if (names.length === 0) return undefined;
  try {
    const today = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
    const aside = mkdtempSync(join(folder, `before-${today}-`));
    for (const name of names) renameSync(join(folder, name), join(aside, name));
    return aside;
  } catch (error) {
    throw folderError(folder, error);
  }
}
