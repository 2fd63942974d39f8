import { startHost, type Host, type HostOptions } from "../host/server/index.ts";
import { WorldFileError } from "../host/server/world-file.ts";
import { codeOf } from "../host/shared/objects.ts";
import { isDiskFull, type SaveFailure } from "../host/shared/protocol.ts";
import { CliError, say } from "./messages.ts";
import { setWorldsAside, takeSaveFolder } from "./save-folder.ts";

export interface PreviewOptions extends Pick<HostOptions, "systemDir" | "clientDir" | "port"> {
  saveFolder: string;
  fresh: boolean;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const FILE_MESSAGES = { unreadable: "saveUnreadable", damaged: "saveDamaged", newer: "saveNewer" } as const;

function reportSaveStatus(failure: SaveFailure | null): void {
  if (!failure) console.log(say("savedAgain"));
  else console.error(say(isDiskFull(failure) ? "diskFull" : "saveFailed", `${failure.file} (${failure.code})`));
}

async function start(options: HostOptions): Promise<Host> {
  try {
    return await startHost({ ...options, preview: true, onSaveStatus: reportSaveStatus });
  } catch (error) {
    if (error instanceof WorldFileError) throw new CliError(FILE_MESSAGES[error.problem], error.file);
    if (codeOf(error) === "EADDRINUSE") throw new CliError("portBusy", options.port);
    if (codeOf(error) === "EACCES") throw new CliError("portForbidden", options.port);
    throw error;
  }
}

function saveAndStop(host: Host): never {
  const failure = host.flush();
  if (failure) console.error(say("stoppedUnsaved", failure.file));
  else console.log(say("stopped"));
  process.exit(failure ? 1 : 0);
}

/** Serves the preview table until the process is told to stop. */
export async function servePreview({ fresh, ...options }: PreviewOptions): Promise<void> {
  const { saveFolder } = options;
  await takeSaveFolder(saveFolder, () => {
    // Saving now could write over the work of the table that has the folder.
    console.error(say("folderLost", saveFolder));
    process.exit(1);
  });
  const aside = fresh ? setWorldsAside(saveFolder) : undefined;
  if (aside) console.log(say("setAside", aside));
  const host = await start(options);
  for (const signal of STOP_SIGNALS) process.on(signal, () => saveAndStop(host));
  console.log(`${say("serving", host.url)}\n${say("savedIn", saveFolder)}`);
}
