import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tableText } from "../../../src/core/data/import/table-text.ts";
import { type ImportContext, wholeSystem } from "../../../src/core/engine/import/context.ts";
import { blankRows, exportRows } from "../../../src/core/engine/import/export-table.ts";
import { formatOf } from "../../../src/core/engine/import/format.ts";
import { matchColumns } from "../../../src/core/engine/import/match-columns.ts";
import { readEntries, withDefaults } from "../../../src/core/engine/import/read-entries.ts";
import type { DocumentSource } from "../../../src/core/engine/import/shapes.ts";
import type { AnyField } from "../../../src/core/rules/fields.ts";
import { GAMES } from "../../../src/games/index.ts";
import { effectOf } from "../support/documents.ts";
import { importContext, readText } from "../support/import.ts";
import { speak } from "../support/language.ts";

const AWKWARD = [
  "=1+1",
  "+2",
  "-",
  "-2",
  "@a",
  "'=b",
  "'",
  'a "b"',
  "a;b,c",
  "a\tb",
  "a\nb",
  "Esquive",
  "dodge",
  "Nom",
];
const MORE = ["Épée (2d6)", "Esquive 4", "<b>a</b>", "a  b", "e\u0301", "oui", "12", "Aucune", "a & b", "😀"];
const words = fc.oneof(
  fc.constantFrom(...AWKWARD, ...MORE),
  fc.string({ maxLength: 12 }).map((text) => text.trim()),
);
const names = words.filter((name) => name !== "");
const NOT_COPIED = ["format", "receipts", "log", "lastCardWrite", "marks"];

function valueOf(field: AnyField): fc.Arbitrary<unknown> {
  switch (field.kind) {
    case "number":
      return fc.oneof(fc.integer({ min: field.min, max: field.max }), fc.constant(field.initial));
    case "flag":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...Object.keys(field.choices));
    case "text":
      return fc.oneof(words, fc.constant(""));
    case "html":
      return fc.oneof(words, fc.constantFrom("<p>Un</p><p>Deux &amp; trois</p>", "<p>=<em>A1</em></p>", "<hr>"));
    case "list":
      return fc.array(valueOf(field.element), { maxLength: 2 });
    case "keyed":
      return fc.dictionary(fc.constantFrom("c0", "c2", "c9"), valueOf(field.element), { noNullPrototype: true });
    case "group": {
      const entries = Object.entries(field.fields).filter(([key]) => !NOT_COPIED.includes(key));
      const fields = Object.fromEntries(entries.map(([key, child]) => [key, valueOf(child)]));
      return fc.record(fields, { requiredKeys: [], noNullPrototype: true });
    }
    default:
      return fc.constant({});
  }
}

function documentOf(context: ImportContext, type: string): fc.Arbitrary<any> {
  const { fields, isActor } = context.types[type];
  const itemTypes = Object.keys(context.types).filter((each) => !context.types[each].isActor);
  return fc.record({
    type: fc.constant(type),
    name: names,
    img: fc.constant("icons/a.svg"),
    system: valueOf({ kind: "group", fields }),
    effects: fc.constantFrom([], [effectOf({ occasion: "given" })]),
    items: isActor
      ? fc.array(fc.oneof(...itemTypes.map((each) => documentOf(context, each))), { maxLength: 3 })
      : fc.constant([]),
  });
}

function stored(context: ImportContext, source: DocumentSource): object {
  const { type, name, img, effects = [], items = [] } = source;
  return {
    type,
    name,
    img,
    effects,
    system: wholeSystem(context, source),
    items: items.map((item) => stored(context, item)),
  };
}

describe.each(GAMES)("$id", ({ id }) => {
  test.each([
    ["fr", "en", "file"],
    ["en", "fr", "clipboard"],
    ["fr", "fr", "file"],
  ] as const)("each sub-type exported in %s imports back unchanged in %s, with no formula", async (from, to, as) => {
    speak(from);
    const exporter = await importContext(id);
    speak(to);
    const importer = await importContext(id);
    for (const type of Object.keys(exporter.types)) {
      const documents = fc.array(documentOf(exporter, type), { minLength: 1, maxLength: 3 });
      const property = fc.property(documents, (sources) => {
        speak(from);
        const rows = exportRows(sources, formatOf(exporter, type));
        expect(rows.flat().filter((cell) => /^[=+\-@\t\r]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
        const text = tableText(rows, as);
        speak(to);
        const { entries, remarks } = readText(importer, type, text);
        expect([...remarks, ...entries.flatMap((entry) => entry.remarks)]).toEqual([]);
        const read = entries.map((entry) => stored(importer, withDefaults(entry)));
        expect(read).toEqual(sources.map((source) => stored(exporter, source)));
      });
      fc.assert(property, { numRuns: Number(process.env.RUNS ?? 4) });
    }
  });

  test.each(["fr", "en"] as const)(
    "every column is known by its label in %s, as are the blank tables",
    async (lang) => {
      speak(lang);
      const context = await importContext(id);
      for (const type of Object.keys(context.types)) {
        const format = formatOf(context, type);
        const mappingOf = (header: string[]) =>
          matchColumns({ layout: "table", header, rows: [], remarks: [] }, format).mapping;
        expect(mappingOf(format.columns.map(({ label }) => label))).toEqual(format.columns.map((column) => column.id));
        const usual = format.vocabulary.usual.filter((column) => column !== "price" || context.coins.length > 0);
        expect(mappingOf(blankRows(format)[0])).toEqual(["name", ...usual, format.prose?.id]);
      }
    },
  );

  test("no cell crashes a column, and what is not refused fits the schema", async () => {
    speak("fr");
    const context = await importContext(id);
    const pieces = fc.constantFrom(
      ...AWKWARD,
      ...MORE,
      "(",
      ")",
      "+",
      "FOR",
      "x 99",
      "9999",
      "d6",
      "constructor",
      "{}",
      " ",
    );
    const cells = fc.array(pieces, { maxLength: 4 }).map((parts) => parts.join(" "));
    for (const type of Object.keys(context.types)) {
      const format = formatOf(context, type);
      const ids = fc.constantFrom(...format.columns.map((column) => column.id));
      const property = fc.property(fc.array(fc.tuple(ids, cells, cells), { maxLength: 4 }), cells, (columns, name) => {
        const header = ["", ...columns.map(([, label]) => label)];
        const rows = [{ line: 1, cells: [name, ...columns.map(([, , cell]) => cell)] }];
        const grid = { layout: "table" as const, header, rows, remarks: [] };
        for (const mapping of [["name", ...columns.map(([column]) => column)], matchColumns(grid, format).mapping]) {
          for (const { source } of readEntries(grid, mapping, format)) {
            expect(wholeSystem(context, source)).toMatchObject(source.system);
          }
        }
      });
      fc.assert(property, { numRuns: Number(process.env.RUNS ?? 4) * 5 });
    }
  });
});
