import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "speed.bench.ts",
  outputDir: "../../.cache/bench",
  reporter: "line",
  timeout: 1_800_000,
  projects: [{ name: "v14" }],
});
