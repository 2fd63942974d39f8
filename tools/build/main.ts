import { join } from "node:path";
import { CHECKOUT, reportBuildFailure } from "./files.ts";
import { describeSizes, measureSizes } from "./sizes.ts";
import { build } from "./system.ts";

try {
  await build();
  console.log(`Built dist/quatuor: ${describeSizes(measureSizes(join(CHECKOUT, "dist")))}`);
} catch (error) {
  reportBuildFailure(error);
}
