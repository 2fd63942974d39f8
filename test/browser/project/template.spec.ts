import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { prettyJson, readJson } from "../../../tools/build/json.ts";
import { buildManifest } from "../../../tools/build/manifest.ts";
import { expect, test } from "../support/table.ts";

/** `npm run template` runs these tests with --update-snapshots, which writes the files instead. */
function expectCurrent(name: string, current: object) {
  const file = join(CHECKOUT, name);
  if (["all", "changed"].includes(test.info().config.updateSnapshots)) writeFileSync(file, prettyJson(current));
  const stored = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  expect(stored, `${name} is stale: run "npm run template"`).toEqual(current);
}

/** Runs in the page: the defaults of each registered sub-type, laid out as Foundry's template.json. */
function readDefaults() {
  const documents = ["Actor", "Item", "ChatMessage"].map((name) => {
    const models = CONFIG[name].dataModels;
    const types = Object.keys(models).sort();
    return [name, { types, ...Object.fromEntries(types.map((type) => [type, models[type].cleanData({})])) }];
  });
  return JSON.stringify(Object.fromEntries(documents));
}

test("system.json has the version, sub-types and packs of the sources", () => {
  expectCurrent("system.json", buildManifest(CHECKOUT));
});

test("template.json has the defaults of every data model", async ({ createWorld }) => {
  const { page } = await (await createWorld()).join("gm");
  expectCurrent("template.json", JSON.parse(await page.evaluate(readDefaults)));
});

test("the manifest declares exactly the sub-types that have a data model", async ({ createWorld }) => {
  const { page } = await (await createWorld()).join("gm");
  const defaults = JSON.parse(await page.evaluate(readDefaults));
  const declared = readJson(join(CHECKOUT, "dist/quatuor/system.json")).documentTypes as Record<string, object>;
  for (const name of Object.keys(defaults)) {
    expect(defaults[name].types.length, name).toBeGreaterThan(0);
    expect(Object.keys(declared[name] ?? {}), name).toEqual(defaults[name].types);
  }
});
