import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, readFolder } from "../../../tools/build/files.ts";
import { buildManifest } from "../../../tools/build/manifest.ts";
import { listPacks, PACK_KINDS } from "../../../tools/build/pack-list.ts";
import { readEntries } from "../../../tools/build/pack-sources.ts";
import { BUDGET, describeSizes, measureSizes } from "../../../tools/build/sizes.ts";
import { build } from "../../../tools/build/system.ts";
import { archiveFaults } from "../../../tools/release/checks.ts";
import { scratch } from "../tools/scratch.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test("the built system is complete and within its budget", async () => {
  const outDir = scratch();
  const { systemDir, zip } = await build({ outDir });
  expect(archiveFaults(readFileSync(zip), read(systemDir, "system.json"))).toEqual([]);
  const scripts = [...readFolder(systemDir)].filter(([path]) => path.endsWith(".js")).map(([, code]) => String(code));
  // The bundler tells two classes of one name apart with a suffix, which Foundry would store.
  expect(scripts.join().match(/\w+(Roll|Sheet)\$\d/g)).toBeNull();
  const sizes = measureSizes(outDir);
  expect(sizes.code, describeSizes(sizes)).toBeLessThanOrEqual(BUDGET.code);
  expect(sizes.zip, describeSizes(sizes)).toBeLessThanOrEqual(BUDGET.zip);
});

test("every pack entry has a declared sub-type", () => {
  const { documentTypes }: any = buildManifest(CHECKOUT);
  const undeclared = listPacks(CHECKOUT)
    .filter(({ kind }) => kind !== "guide")
    .flatMap(({ game, kind }) =>
      readEntries(CHECKOUT, `packs/${game}/${PACK_KINDS[kind].source}`)
        .filter(({ type }) => !(type in documentTypes[PACK_KINDS[kind].type]))
        .map(({ slug, type }) => `${game}/${slug}: ${type}`),
    );
  expect(undeclared).toEqual([]);
});

test("the lock file follows package.json and names no registry", () => {
  const { version, dependencies, devDependencies } = JSON.parse(read(CHECKOUT, "package.json"));
  const lock = read(CHECKOUT, "package-lock.json");
  expect(JSON.parse(lock).packages[""]).toMatchObject({ version, dependencies, devDependencies });
  expect(lock).not.toContain('"resolved"');
});
