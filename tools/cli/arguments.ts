import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { CliError } from "./messages.ts";

export type Command =
  | { action: "help" }
  | { action: "version" }
  | { action: "preview"; port: number }
  | { action: "install"; dataDir: string | undefined };

/** Next to Foundry's own 30000, so that both can run. */
const DEFAULT_PORT = 30001;

const OPTIONS = {
  port: { type: "string" },
  foundry: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Where the user typed the command: npm runs a script from the package's root instead. */
function userFolder(): string {
  const { npm_package_name: name, INIT_CWD: typedIn } = process.env;
  return name === "quatuor" && typedIn ? typedIn : process.cwd();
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
  const { foundry, port } = values;
  const folders = typeof foundry === "string" ? [foundry, ...positionals] : positionals;
  const stray = folders[foundry === undefined ? 0 : 1];
  if (stray !== undefined) throw new CliError("unexpected", stray);
  if (foundry === undefined) return { action: "preview", port: port === undefined ? DEFAULT_PORT : parsePort(port) };
  if (port !== undefined) throw new CliError("portWithFoundry");
  return { action: "install", dataDir: folders[0] === undefined ? undefined : resolve(userFolder(), folders[0]) };
}
