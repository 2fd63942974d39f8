// Builds and checks the two files of a release: dist/quatuor.zip and dist/quatuor/system.json.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { BuildError, reportBuildFailure } from "../build/files.ts";
import { build } from "../build/system.ts";
import { archiveFaults, releaseUrls } from "./checks.ts";

try {
  const { systemDir, zip } = await build({ manifest: releaseUrls(version, process.env) });
  const faults = archiveFaults(readFileSync(zip), readFileSync(join(systemDir, "system.json"), "utf8"));
  if (faults.length > 0) throw new BuildError(`In the archive, ${faults.join("; ")}.`);
  console.log(`Quatuor ${version} is ready to publish.`);
} catch (error) {
  reportBuildFailure(error);
}
