import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { CliError } from "./messages.ts";

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Where Foundry keeps user data unless told otherwise: https://foundryvtt.com/article/user-data/ */
function usualFolders({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, join(home, ".local/share"), home, "/local"];
  return [...new Set(parents.flatMap((parent) => (parent ? [join(parent, "FoundryVTT")] : [])))];
}

/** A user who moved their data leaves its new place in the usual folder's options. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config/options.json");
  if (!existsSync(file)) return undefined;
  try {
    const { dataPath } = JSON.parse(readFileSync(file, "utf8")) as { dataPath?: unknown };
    return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : undefined;
  } catch {
    throw new CliError("badOptions", file);
  }
}

function discover(computer: Computer): string {
  const candidates = usualFolders(computer);
  for (const folder of candidates) {
    const found = movedTo(folder) ?? (isFolder(join(folder, "Data")) ? folder : undefined);
    if (found) return found;
  }
  throw new CliError("dataNotFound", candidates.map((folder) => `  ${folder}`).join("\n"));
}

/** Foundry's `Data/systems`, from its user data folder (or its `Data` or `Data/systems`), found if not given. */
export function findSystemsFolder(
  dataDir: string | undefined,
  computer: Computer = { platform: process.platform, home: homedir(), env: process.env },
): string {
  const folder = dataDir ?? discover(computer);
  if (!isFolder(folder)) throw new CliError("noFolder", folder);
  // Checked first: where names ignore case, "data" may be the user data folder itself.
  if (isFolder(join(folder, "Data"))) return join(folder, "Data/systems");
  if (basename(folder) === "Data") return join(folder, "systems");
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return folder;
  throw new CliError("notData", folder);
}
