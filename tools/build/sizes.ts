import { statSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "./files.ts";

/** In bytes: scripts, styles and templates together, and the archive. The first is what `prophecy-2e` ships for one game. */
export const BUDGET = { code: 547_000, zip: 1_500_000 };

export type Sizes = Record<"scripts" | "styles" | "templates" | "code" | "zip", number>;

export function measureSizes(outDir: string): Sizes {
  const systemDir = join(outDir, "quatuor");
  const weigh = (extension: string): number =>
    listFiles(systemDir)
      .filter((path) => path.endsWith(extension))
      .reduce((bytes, path) => bytes + statSync(join(systemDir, path)).size, 0);
  const [scripts, styles, templates] = [weigh(".js"), weigh(".css"), weigh(".hbs")];
  const zip = statSync(join(outDir, "quatuor.zip")).size;
  return { scripts, styles, templates, code: scripts + styles + templates, zip };
}

export function describeSizes({ scripts, styles, templates, code, zip }: Sizes): string {
  const kb = (bytes: number): number => Math.ceil(bytes / 1000);
  return (
    `scripts ${kb(scripts)} + styles ${kb(styles)} + templates ${kb(templates)} = ` +
    `${kb(code)} of ${kb(BUDGET.code)} KB; zip ${kb(zip)} of ${kb(BUDGET.zip)} KB`
  );
}
