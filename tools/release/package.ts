// Builds all that the npm package ships: the system, the command line and the types of the rules.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../build/bundle.ts";
import { CHECKOUT, reportBuildFailure, writeFolder } from "../build/files.ts";
import { build } from "../build/system.ts";

/** Only the package's `dependencies` stay imports: Vite leaves them to Node. */
async function buildCommandLine(): Promise<void> {
  const files = await bundle(CHECKOUT, { build: { ssr: "tools/cli/main.ts" } });
  writeFolder(join(CHECKOUT, "dist/cli"), files);
  chmodSync(join(CHECKOUT, "dist/cli/main.js"), 0o755);
}

function buildRulesTypes(): void {
  rmSync(join(CHECKOUT, "dist/types"), { recursive: true, force: true });
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.rules.json"];
  execFileSync(process.execPath, tsc, { cwd: CHECKOUT, stdio: "inherit" });
}

try {
  await build();
  await buildCommandLine();
  buildRulesTypes();
} catch (error) {
  reportBuildFailure(error);
}
