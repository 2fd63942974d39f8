// Installs what a fresh clone lacks. It runs before any dependency exists, hence plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ version?: string, optional?: boolean, packages?: Record<string, Package> }} Package */

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @type {(command: string) => boolean} */
const run = (command) => spawnSync(command, { cwd: root, stdio: "inherit", shell: true }).status === 0;

/** @type {(program: string) => boolean} */
const isOnPath = (program) =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));

/** @type {(path: string) => Package} */
const readPackage = (path) => {
  /** @type {unknown} */
  const content = existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")) : {};
  return /** @type {Package} */ (content);
};

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) fail(`Quatuor needs Node 20.19 or later, not ${process.version}.`);
}

function installPackages() {
  const missing = Object.entries(readPackage("package-lock.json").packages ?? {}).find(
    ([path, { version, optional }]) => path && !optional && readPackage(`${path}/package.json`).version !== version,
  );
  if (!missing) return;
  // `npm ci` would empty the folder that the link points to, which other checkouts may use.
  if (lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail(`node_modules is a link and lacks the locked version of ${missing[0]}. Run "npm ci" where it points.`);
  }
  console.log("Installing the dependencies…");
  if (!run("npm ci --include=dev --ignore-scripts --no-audit --no-fund"))
    fail("The dependencies could not be installed.");
}

async function installChromium() {
  if (isOnPath("chromium-headless-shell") || isOnPath("chromium")) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
  console.log("Installing Chromium…");
  const hasApt = process.getuid?.() === 0 && isOnPath("apt-get");
  const aptInstall = "apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy chromium-headless-shell";
  if (hasApt && run(aptInstall) && run("chromium-headless-shell --version")) return;
  if (!run(`npx playwright install ${hasApt ? "--with-deps " : ""}chromium`)) {
    fail('Chromium could not be installed. Install it yourself, as "chromium" on the PATH.');
  }
}

checkNode();
installPackages();
if (process.argv.includes("--browser")) await installChromium();
