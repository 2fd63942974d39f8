// Installs the package in empty projects, from a tarball and from a git URL, and uses it as its users would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../package.json";
import { CHECKOUT } from "../build/files.ts";

const CONSUMER = `import { loss } from "quatuor/rules";
export const odds: (...args: never[]) => unknown = loss.odds;
// @ts-expect-error Fails to fail if the rules have no types.
loss.odds("a text");
`;

function node(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

function npm(cwd: string, ...args: string[]): string {
  assert(process.env.npm_execpath, 'Run this with "npm run check:install".');
  return node(cwd, process.env.npm_execpath, ...args);
}

function checkRules(project: string): void {
  const script = 'import { loss } from "quatuor/rules"; console.log(typeof loss.odds);';
  assert.equal(node(project, "--input-type=module", "--eval", script), "function");
  writeFileSync(join(project, "consumer.mts"), CONSUMER);
  const tsc = join(CHECKOUT, "node_modules/typescript/bin/tsc");
  node(project, tsc, "--noEmit", "--strict", "--module", "nodenext", "consumer.mts");
}

function checkCommands(project: string): void {
  const quatuor = (...args: string[]): string => npm(project, "exec", "--no", "--", "quatuor", ...args);
  assert.equal(quatuor("--version"), version);
  assert.match(quatuor("--help"), /--foundry/);
  mkdirSync(join(project, "foundry/Data"), { recursive: true });
  quatuor("--foundry", "foundry");
  assert(existsSync(join(project, "foundry/Data/systems/quatuor/quatuor.js")));
}

async function checkPreview(project: string): Promise<void> {
  const args = ["node_modules/quatuor/dist/cli/main.js", "--port", "0", "--data", "worlds"];
  // The command reads relative paths from where npm says it was typed, which would be this checkout.
  const env = { ...process.env, INIT_CWD: project };
  const server = spawn(process.execPath, args, { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    const printed = String(await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) }));
    const url = /http:\S+/.exec(printed)?.[0];
    assert(url, printed);
    for (const path of ["/", "/systems/quatuor/quatuor.js"]) assert((await fetch(new URL(path, url))).ok, path);
    assert(existsSync(join(project, "worlds")));
  } finally {
    server.kill();
    await closed;
  }
}

const scratch = mkdtempSync(join(tmpdir(), "quatuor-install-"));
try {
  npm(CHECKOUT, "pack", "--silent", "--pack-destination", scratch);
  const sources = { tarball: join(scratch, `quatuor-${version}.tgz`), git: `git+${pathToFileURL(CHECKOUT).href}` };
  for (const [name, source] of Object.entries(sources)) {
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    npm(project, "install", "--no-audit", "--no-fund", source);
    checkRules(project);
    checkCommands(project);
    await checkPreview(project);
    console.log(`Installed from ${name}: the rules, their types, the installer and the preview table work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
