import fc from "fast-check";
import { expect, test } from "vitest";
import { readFile } from "../../../../src/core/engine/import/files/read-file.ts";
import { prophecyExport } from "./prophecy-2e.ts";
import { exportOf, readerFor, readOne, refusalFrom, remarksOf, tableOf } from "./reader.ts";
import { roll20Export } from "./roll20.ts";

function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [[...path, key], ...pathsIn(part, [...path, key])]);
}

const ODD = [
  undefined,
  null,
  "",
  " ",
  -5,
  2.5,
  1e21,
  999_999,
  "−3",
  "1d10",
  "__proto__",
  "constructor",
  "x".repeat(3000),
  [],
  {},
  [null],
  true,
];
const oddValue = fc.oneof(fc.constantFrom(...ODD), fc.jsonValue({ maxDepth: 2 }));
const oddKey = fc.option(fc.constantFrom("toString", "constructor", "a.b", "", "0", "system"), { freq: 2 });

/** Sets the value at a path or, with a key, moves what is there under that key. */
function mutate(file: any, path: string[], value: unknown, key: string | null) {
  const holder = path
    .slice(0, -1)
    .reduce((part, step) => (part && Object.hasOwn(part, step) ? part[step] : undefined), file);
  if (typeof holder !== "object" || holder === null) return;
  const last = path.at(-1)!;
  if (key !== null) holder[key] = holder[last];
  holder[last] = key === null ? structuredClone(value) : undefined;
}

function ownExport() {
  const file = exportOf(tableOf("prophecy"), "maelis");
  return { ...file, items: [...new Map(file.items.map((item) => [item.type, item])).values()] };
}

test.each([
  ["prophecy-2e", "prophecy", prophecyExport],
  ["Roll20", "loss", roll20Export],
  ["Quatuor", "prophecy", ownExport],
])("a mutated file of %s is refused in words, or gives a whole actor", (_tool, gameId, make) => {
  const original = make();
  const table = tableOf(gameId, "fr");
  const reader = readerFor(table);
  // Two starters are enough here, and the whole list would be most of each run's time.
  reader.starters = reader.starters.slice(0, 2);
  const mutations = fc.array(fc.tuple(fc.constantFrom(...pathsIn(original)), oddValue, oddKey), {
    minLength: 1,
    maxLength: 3,
  });
  let accepted = 0;
  fc.assert(
    fc.property(mutations, (edits) => {
      const file = structuredClone(original);
      for (const edit of edits) mutate(file, ...edit);
      let entries;
      if (refusalFrom(() => (entries = readFile(JSON.stringify(file), reader))) !== "accepted") return;
      accepted += 1;
      const [entry] = entries;
      expect(remarksOf(entry).join()).not.toMatch(/undefined|NaN|\[object/);
      // What was made passes the strict reading of an export unchanged.
      expect(readOne(entry.source, reader).source).toEqual(entry.source);
    }),
    { numRuns: 150 },
  );
  // Most changes to one of our own exports are rightly refused.
  expect(accepted).toBeGreaterThan(0);
});
