import { join } from "node:path";
import { BuildError, CHECKOUT } from "./files.ts";
import { describeSizes, measureSizes } from "./sizes.ts";
import { build } from "./system.ts";

try {
  await build();
  console.log(`Built dist/quatuor: ${describeSizes(measureSizes(join(CHECKOUT, "dist")))}`);
} catch (error) {
  console.error(error instanceof BuildError ? `Build failed. ${error.message}` : error);
  process.exitCode = 1;
}
