import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CHECKOUT, listFiles, reportBuildFailure } from "../build/files.ts";
import { build } from "../build/system.ts";
import { parseCommand } from "./arguments.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { CliError, reportFailure, say } from "./messages.ts";
import { servePreview } from "./preview.ts";

const WATCHED = ["src", "templates", "styles", "lang", "packs", "tools/host/client"];
const POLL_MS = 400;
/** Work in progress must not migrate the worlds that `npm start` keeps. */
const DEV_WORLDS = join(CHECKOUT, ".cache/worlds");

/** Polling, unlike `fs.watch`, behaves the same on every system and with every editor. */
function snapshot(): string {
  const paths = WATCHED.flatMap((folder) => listFiles(join(CHECKOUT, folder)).map((path) => join(folder, path)));
  return ["system.json", ...paths]
    .map((path) => `${path} ${statSync(join(CHECKOUT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0}`)
    .join();
}

async function rebuildOnChange(built: string, keepPacks: boolean): Promise<never> {
  console.log("Watching for changes.");
  let last = built;
  for (;;) {
    await sleep(POLL_MS);
    const now = snapshot();
    if (now === last) continue;
    last = now;
    await build({ keepPacks }).then(() => console.log("Rebuilt: reload the page."), reportBuildFailure);
  }
}

async function develop(): Promise<void> {
  const command = parseCommand(process.argv.slice(2));
  if (command.action === "help" || command.action === "version") {
    console.log("Usage: npm run dev -- [--port N] [--data DIR] [--fresh] | --foundry [DATA_DIR]");
    return;
  }
  const sources = snapshot();
  const { systemDir, clientDir } = await build();
  if (command.action === "preview") {
    const { port, fresh, saveFolder = DEV_WORLDS } = command;
    await servePreview({ systemDir, clientDir, port, saveFolder, fresh });
  } else console.log(say("linked", install(systemDir, findSystemsFolder(command.dataDir), "link")));
  await rebuildOnChange(sources, command.action === "install");
}

await develop().catch((error: unknown) => (error instanceof CliError ? reportFailure : reportBuildFailure)(error));
