import { describe, expect, test } from "vitest";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { scratch } from "../tools/scratch.ts";
import { auditLang } from "./lang-audit.ts";

describe("the language files", () => {
  const audit = auditLang(CHECKOUT);

  test("have every key in French and in English", () => expect(audit.untranslated).toEqual([]));
  test("have the same placeholders in both", () => expect(audit.differingPlaceholders).toEqual([]));
  test("define every key that the code names", () => expect(audit.undefinedKeys).toEqual([]));
  test("have no key that nothing uses", () => expect(audit.unusedKeys).toEqual([]));
});

describe("the audit", () => {
  const texts = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, "text"]));

  test("finds a missing or blank translation, and a changed placeholder", () => {
    const root = scratch({
      "lang/toy/en.json": { TOY: { a: "A", b: "B", c: "{x} {y}", d: "{x}" } },
      "lang/toy/fr.json": { TOY: { b: " ", c: "{y} {x}", d: "{z}", e: "E" } },
    });
    expect(auditLang(root)).toMatchObject({
      untranslated: ["TOY.a", "TOY.b", "TOY.e"],
      differingPlaceholders: ["TOY.d"],
    });
  });

  test("finds undefined keys in scripts and templates", () => {
    const root = scratch({
      "lang/toy/en.json": texts(["TOY.a", "TOY.dice.one"]),
      "src/games/toy/a.ts": 't("TOY.a"); t("TOY.dice"); t("TOY.typo"); t(`TOY.nowhere.${id}`); // "TOY.comment"',
      "templates/toy/a.hbs": `<a title="{{localize 'TOY.gone'}}">`,
    });
    expect(auditLang(root).undefinedKeys).toEqual([
      "TOY.typo (src/games/toy/a.ts)",
      "TOY.nowhere.* (src/games/toy/a.ts)",
      "TOY.gone (templates/toy/a.hbs)",
    ]);
  });

  test.each([
    ["a literal", "TOY.plain", "TOY.comment"],
    ["a template literal", "TOY.trait.force", "TOY.trait.elsewhere"],
    ["a concat", "TOY.state.force", "TOY.state.asleep"],
    ["a prefix and a path", "TOY.field.pool.max", "TOY.field.pool.min"],
    ["a suffix", "TOY.plain.hint", "TOY.force.hint"],
    ["a stem", "TOY.rank.force", "TOY.rank.asleep"],
    ["a plural", "TOY.dice.other", "TOY.cards.other"],
    ["a sub-type", "TYPES.Item.toyGear", "TYPES.Item.toyHat"],
    ["a pack's entry", "TOY.pack.rope.name", "TOY.pack.force.name"],
  ])("tells used from unused for %s", (_, used, unused) => {
    const root = scratch({
      "lang/toy/en.json": texts([used, unused]),
      "src/core/a.ts": "t(`${prefix}.field.${path}`); t(`${key}.hint`); t(`${stem}.${id}`);",
      "src/games/toy/a.ts": `t("TOY.plain"); count("TOY.dice"); t(\`TOY.trait.\${id}\`); options("TOY.rank");
        const toyGear = { force: 1, pool: { max: 2 } }; // "TOY.comment" asleep`,
      "src/games/other/a.ts": "const elsewhere = 1;",
      "templates/toy/a.hbs": `{{localize (concat "TOY.state." id)}}`,
      "packs/toy/items.yaml": [{ slug: "rope", type: "toyGear" }],
    });
    expect(auditLang(root).unusedKeys).toEqual([unused]);
  });
});
