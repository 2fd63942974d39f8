import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const files = readdirSync("test/unit", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/unit/${name.replaceAll("\\", "/")}`);

/** A file that replaces a module, a global or the environment gets a process of its own. */
const isolated = files.filter((file) => /\bvi\.(mock|stub)/.test(readFileSync(file, "utf8")));
const shared = files.filter((file) => !isolated.includes(file));

export default defineConfig({
  test: {
    setupFiles: ["test/support/base-classes.ts", "test/unit/seed.ts", "test/unit/no-language.ts"],
    // The default leaves a core idle, and so runs one file at a time on two.
    maxWorkers: "100%",
    testTimeout: 60_000,
    projects: [
      // Loading the four games anew for each file would take longer than its tests.
      { extends: true, test: { name: "shared", include: shared, isolate: false } },
      { extends: true, test: { name: "isolated", include: isolated } },
    ],
  },
});
