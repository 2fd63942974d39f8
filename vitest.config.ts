import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/unit/**/*.test.ts"],
    setupFiles: ["test/support/base-classes.ts", "test/unit/seed.ts"],
    testTimeout: 60_000,
  },
});
