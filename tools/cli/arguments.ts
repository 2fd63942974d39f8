import { resolve } from "node:path";
import { parseArgs } from "node:util";
import untildify from "untildify";
import { CliError } from "./messages.ts";

export type Command =
  | { action: "help" }
  | { action: "version" }
  | { action: "preview"; port: number; saveFolder: string | undefined; fresh: boolean }
  | { action: "install"; dataDir: string | undefined };

/** Next to Foundry's own 30000, so that both can run. */
const DEFAULT_PORT = 30001;

const OPTIONS = {
  port: { type: "string" },
  data: { type: "string" },
  fresh: { type: "boolean" },
  foundry: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;
const PREVIEW_OPTIONS = ["port", "data", "fresh"];

/** Where the user typed the command: npm runs a script from the package's root instead. */
function userFolder(): string {
  const { npm_package_name: name, INIT_CWD: typedIn } = process.env;
  return name === "quatuor" && typedIn ? typedIn : process.cwd();
}

/** No shell expands the `~` of a quoted path, or of `--data=~/worlds`. */
function folderAt(path: string): string {
  return resolve(userFolder(), untildify(path));
}

function parseSaveFolder(value: string | boolean): string {
  // With no folder after it, the option has taken the next option for one.
  if (typeof value !== "string" || value.trim() === "" || value.startsWith("--")) throw new CliError("badData");
  return folderAt(value);
}

function parsePort(value: string | boolean): number {
  const text = typeof value === "string" ? value : "";
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new CliError("badPort", text);
  return Number(text);
}

export function parseCommand(args: string[]): Command {
  // Not strict, as Node's own complaints are in English only.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "option" && !Object.hasOwn(OPTIONS, token.name)) throw new CliError("unexpected", token.rawName);
  }
  if (values.help) return { action: "help" };
  if (values.version) return { action: "version" };
  const { foundry, port, data, fresh = false } = values;
  if (typeof fresh === "string") throw new CliError("unexpected", `--fresh=${fresh}`);
  const saveFolder = data === undefined ? undefined : parseSaveFolder(data);
  const folders = typeof foundry === "string" ? [foundry, ...positionals] : positionals;
  const foldersTaken = foundry === undefined ? 0 : 1;
  const stray = folders[foldersTaken];
  if (stray !== undefined) throw new CliError("unexpected", stray);
  if (foundry === undefined) {
    return { action: "preview", port: port === undefined ? DEFAULT_PORT : parsePort(port), saveFolder, fresh };
  }
  const misplaced = PREVIEW_OPTIONS.find((name) => name in values);
  if (misplaced) throw new CliError("notWithFoundry", `--${misplaced}`);
  return { action: "install", dataDir: folders[0] === undefined ? undefined : folderAt(folders[0]) };
}
