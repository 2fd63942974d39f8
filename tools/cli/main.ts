#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { parseCommand, type Command } from "./arguments.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { CliError, reportFailure, say } from "./messages.ts";
import { servePreview } from "./preview.ts";
import { usualSaveFolder } from "./save-folder.ts";

/** The same from `tools/cli` and from `dist/cli`, where the package has this file. */
const DIST = join(fileURLToPath(import.meta.url), "../../../dist");

function builtSystem(): string {
  const systemDir = join(DIST, "quatuor");
  if (!existsSync(join(systemDir, "system.json"))) throw new CliError("notBuilt", systemDir);
  return systemDir;
}

async function run(command: Command): Promise<void> {
  if (command.action === "help") console.log(say("help", usualSaveFolder()));
  else if (command.action === "version") console.log(version);
  else if (command.action === "preview") {
    const { port, fresh, saveFolder = usualSaveFolder() } = command;
    await servePreview({ systemDir: builtSystem(), clientDir: join(DIST, "host"), port, saveFolder, fresh });
  } else console.log(say("installed", install(builtSystem(), findSystemsFolder(command.dataDir))));
}

try {
  await run(parseCommand(process.argv.slice(2)));
} catch (error) {
  reportFailure(error);
}
