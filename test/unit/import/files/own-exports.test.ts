import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FILE_LIMITS, looksLikeJson } from "../../../../src/core/engine/import/files/json-text.ts";
import { GAMES } from "../../../../src/games/index.ts";
import { CHECKOUT } from "../../../../tools/build/files.ts";
import { effectOf } from "../../support/documents.ts";
import { exportOf, readerFor, readOne, refusalFrom, tableOf } from "./reader.ts";

describe.each(GAMES)("$id", ({ id }) => {
  test("each sample's export comes back as it is, with nothing to say", () => {
    const table = tableOf(id);
    for (const { slug } of table.samples) {
      const exported = exportOf(table, slug);
      expect(readOne(exported, readerFor(table))).toMatchObject({ source: exported, said: "" });
    }
  });

  test("every actor and item saved by release 1.0 imports with nothing to say, but not once it lacks a field", () => {
    const reader = readerFor(tableOf(id));
    const saved = JSON.parse(readFileSync(join(CHECKOUT, `test/browser/worlds/format-1/${id}.json`), "utf8"));
    const items = saved.Actor.flatMap((actor) => actor.items);
    const oneOfEach = new Map<string, any>([...saved.Actor, ...items].map((each) => [each.type, each]));
    for (const document of [...saved.Actor, ...saved.Item, ...oneOfEach.values()]) {
      expect(readOne(document, reader)).toMatchObject({ system: document.system, said: "" });
    }
    for (const document of oneOfEach.values()) {
      for (const key of Object.keys(document.system)) {
        const damaged = { ...document, system: { ...document.system, [key]: undefined } };
        expect(refusalFrom(() => readOne(damaged, reader))).toContain(`system.${key}: missing`);
      }
    }
  });
});

describe("an export edited by hand", () => {
  const table = tableOf("prophecy");
  const reader = readerFor(table);
  function edited(edit: (file: any) => unknown) {
    const file = exportOf(table, "maelis");
    file.effects = [{ ...effectOf({ name: "Rage", modifiers: [{ kind: "damage", amount: 2 }] }), disabled: false }];
    edit(file);
    return readOne(file, reader);
  }
  const spec = (file) => file.effects[0].flags.quatuor.effect;

  test.each<[string, (file: any) => unknown]>([
    ["› items: missing", (file) => ((file.Items = file.items), delete file.items)],
    ["› items: missing", (file) => (file.items = { ...file.items })],
    ["› items.1.name", (file) => (file.items[1] = null)],
    ["› type", (file) => (file.items[0].type = "prophecyNpc")],
    ["› effects: missing", (file) => (file.items[0].effects = "none")],
    ["system.characteristics: missing", (file) => delete file.system.characteristics],
    ["system.luck.max: missing", (file) => delete file.system.luck.max],
    ["system.notes: Quatuor has no", (file) => (file.system.notes = ["a"])],
    ["system.adjustments.a.b: Quatuor has no", (file) => (file.system.adjustments = { "a.b": 1 })],
    ["experience.0.amount: missing", (file) => (file.system.experience = [{ id: "a", label: "", refund: [] }])],
    [
      "experience.1.id: an earlier",
      (file) => (file.system.experience = [1, 2].map((amount) => ({ id: "a", label: "", amount, refund: [] }))),
    ],
    ["› prototypeToken", (file) => (file.prototypeToken = "big")],
    ["effect.modifiers.0.kind", (file) => (spec(file).modifiers[0].kind = "dommage")],
    ["effect.modifiers.0.amount", (file) => (spec(file).modifiers[0].amount = 2.5)],
    ["effect.modifier: Quatuor has no", (file) => (spec(file).modifier = [])],
    ["quatuor.efect", (file) => (file.effects[0].flags = { quatuor: { efect: spec(file) } })],
    ["Rage › statuses", (file) => (file.effects[0].statuses = "stunned")],
    ["Rage › changes", (file) => (file.effects[0].changes = [null])],
    ["more than 2000", (file) => (file.items = Array(FILE_LIMITS.items + 1).fill(0))],
    ["more than 20000", (file) => (file.flags.list = Array(FILE_LIMITS.list + 1).fill(0))],
    ["system “dnd5e”", (file) => Object.assign(file, { type: "npc", _stats: { systemId: "dnd5e" } })],
    ["is for Les Chants de Loss", (file) => (file.type = "lossNpc")],
  ])("is refused: %s", (cause, edit) => {
    expect(refusalFrom(() => edited(edit))).toContain(cause);
  });

  test("keeps both items or effects that share an id, and says so", () => {
    const { source, said } = edited((file) => {
      file.items.push({ ...file.items[0], name: "Twin" });
      file.effects.push({ ...file.effects[0], name: "Fury" });
    });
    for (const list of [source.items, source.effects])
      expect(new Set(list.map(({ _id }) => _id)).size).toBe(list.length);
    expect(said).toMatch(/Fury: its id[^]*Twin: its id/);
  });

  test("names a later field that is missing, an unknown key and an item of another game", () => {
    const { said } = edited((file) => {
      delete file.system.spheres;
      delete spec(file).modifiers;
      file.portrait = "a.png";
      file.items.push(exportOf(tableOf("loss"), tableOf("loss").samples[0].slug).items[0]);
    });
    expect(said).toMatch(/portrait: not known[^]*defaults: spheres[^]*Rage.*defaults: modifiers[^]*another game/);
  });

  test.each([
    ['{"name": "a",\n"n\\u0061me": "b"}', "Line 2"],
    [`${"[".repeat(100_000)}${"]".repeat(100_000)}`, "more than 50 levels"],
    [JSON.stringify(Array(FILE_LIMITS.documents + 1).fill({})), "more than 500"],
    ["[]", "no character"],
    ['{"name": "Cut', "not valid JSON"],
    ['{"dependencies": {}}', "neither an export"],
  ])("a text is refused whole (%#)", (text, cause) => {
    expect(refusalFrom(() => readOne(text, reader))).toContain(cause);
  });
});

test("JSON copied with its code fence is not taken for a list", () => {
  expect(looksLikeJson('```json\n{ "name": "a" }\n```')).toBe(true);
});

test("a list that starts with a bracket is not taken for JSON", () => {
  expect(["\ufeff {", "[\n{", "[Armes]\nÉpée", "Nom;Dégâts"].map(looksLikeJson)).toEqual([true, true, false, false]);
});
