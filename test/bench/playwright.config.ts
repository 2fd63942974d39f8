import { defineConfig } from "@playwright/test";
import tests, { LAUNCH } from "../../playwright.config.ts";

export default defineConfig({
  ...tests,
  use: { ...tests.use, launchOptions: LAUNCH },
  testDir: ".",
  testMatch: "*.bench.ts",
  // One at a time, so that no measure disturbs another.
  workers: 1,
  outputDir: "../../.cache/bench",
  reporter: "line",
  timeout: 1_800_000,
  projects: [{ name: "v14" }],
});
