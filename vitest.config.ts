import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/unit/**/*.test.ts"], setupFiles: ["test/unit/seed.ts"], testTimeout: 60_000 },
});
