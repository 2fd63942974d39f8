import { startHost } from "../host/server/index.ts";
import { CliError, codeOf, say } from "./messages.ts";

/** Serves the preview table until the process ends. */
export async function servePreview(systemDir: string, clientDir: string, port: number): Promise<void> {
  try {
    const { url } = await startHost({ systemDir, clientDir, port, preview: true });
    console.log(say("serving", url));
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") throw new CliError("portBusy", port);
    if (codeOf(error) === "EACCES") throw new CliError("portForbidden", port);
    throw error;
  }
}
