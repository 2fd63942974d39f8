import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asSources, isNewerVersion, isPlain, messageOf } from "../shared/objects.ts";
import { isGM } from "../shared/permissions.ts";
import type { Store } from "../shared/protocol.ts";

/** What a world needs to open again. */
export interface SavedWorld {
  /** The pack whose actors have yet to be imported. */
  samplePack?: string;
  store: Store;
}

/** The layout of the file. The documents inside have the system's own format, which the system migrates. */
const LAYOUT = 1;
const SUFFIX = ".world.json";

/** A saved world that cannot be opened, and so must not be written over. */
export class WorldFileError extends Error {
  constructor(
    readonly problem: "unreadable" | "damaged" | "newer",
    readonly file: string,
    cause?: unknown,
  ) {
    super(`${file} is ${problem}${cause ? `: ${messageOf(cause)}` : ""}`, { cause });
  }
}

export const worldFile = (folder: string, worldId: string): string => join(folder, `${worldId}${SUFFIX}`);
export const worldFileNames = (folder: string): string[] => readdirSync(folder).filter((name) => name.endsWith(SUFFIX));

function isStore(value: unknown): value is Store {
  const isSource = (entry: unknown): boolean => isPlain(entry) && typeof entry._id === "string";
  const isList = (list: unknown): boolean => Array.isArray(list) && list.every(isSource);
  return isPlain(value) && Object.values(value).every(isList) && asSources(value.User).some(isGM);
}

function parseFile(file: string): unknown {
  try {
    // Unlike a Buffer, the decoder refuses bytes that are not UTF-8, and drops the mark that some editors add.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    const isSystemError = error instanceof Error && "syscall" in error;
    throw new WorldFileError(isSystemError ? "unreadable" : "damaged", file, error);
  }
}

export function readWorldFile(file: string, systemVersion: string): SavedWorld | undefined {
  if (!existsSync(file)) return undefined;
  const content = parseFile(file);
  if (!isPlain(content)) throw new WorldFileError("damaged", file);
  const { layout, version, samplePack, store } = content;
  if (typeof layout !== "number") throw new WorldFileError("damaged", file);
  if (layout > LAYOUT) throw new WorldFileError("newer", file);
  if (typeof version !== "string") throw new WorldFileError("damaged", file);
  if (isNewerVersion(version, systemVersion)) throw new WorldFileError("newer", file);
  if (!isStore(store)) throw new WorldFileError("damaged", file);
  return { store, samplePack: typeof samplePack === "string" ? samplePack : undefined };
}

/**
 * The file is replaced only by a whole copy that has reached the disk.
 * `write-file-atomic` would not do: it takes the short write of a full disk for a success.
 */
export function writeWorldFile(file: string, systemVersion: string, world: SavedWorld): void {
  const draft = `${file}.tmp`;
  try {
    writeFileSync(draft, JSON.stringify({ layout: LAYOUT, version: systemVersion, ...world }), { flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
