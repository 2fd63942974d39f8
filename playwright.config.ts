import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./test/browser/support/table.ts";

function findOnPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

// The headless shell opens a tab for half the work of the whole browser. With neither, Playwright uses its own shell.
const shell = findOnPath("chromium-headless-shell");
const wholeBrowser = shell ? undefined : findOnPath("chromium");

/** Chromium as a user has it, less what a machine with no screen cannot do or has no use for. */
export const LAUNCH = {
  executablePath: shell ?? wholeBrowser,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // The whole browser draws a tab that is not in front once a second, and a click waits for two frames.
    ...(wholeBrowser ? ["--disable-frame-rate-limit"] : []),
  ],
};

export default defineConfig<object, TableOptions>({
  testDir: "test/browser",
  outputDir: ".cache/playwright",
  fullyParallel: true,
  workers: 2,
  // These tests are about races: one that fails now and then has found a fault.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: process.env.CI ? "dot" : "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 15_000,
    // A test's tabs close before optimised code has paid for its compiling.
    launchOptions: { ...LAUNCH, args: [...LAUNCH.args, "--js-flags=--disable-optimizing-compilers"] },
  },
  projects: [
    { name: "v13", grepInvert: /@v14-only/, use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
