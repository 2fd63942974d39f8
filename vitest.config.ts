import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/unit/**/*.test.ts"],
    setupFiles: ["test/support/base-classes.ts", "test/unit/seed.ts"],
    // The default leaves a core idle, and so runs one file at a time on two.
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
});
