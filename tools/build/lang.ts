import { join } from "node:path";
import { setValueAt } from "../../src/core/rules/json.ts";
import { BuildError, listFiles, type Files } from "./files.ts";
import { flatten, merge, readJson, type JsonObject } from "./json.ts";

export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One language's texts by dotted key. */
export type Texts = Map<string, string>;

function mergeLanguage(root: string, language: Language): JsonObject {
  return listFiles(join(root, "lang"))
    .filter((path) => path.endsWith(`/${language}.json`))
    .reduce<JsonObject>(
      (tree, path) =>
        merge(tree, readJson(join(root, "lang", path)), (key) => {
          throw new BuildError(`lang/${path} defines ${key}, which another file already defines.`);
        }),
      {},
    );
}

export function readTexts(root: string, language: Language): Texts {
  return new Map(
    flatten(mergeLanguage(root, language)).map(([key, text]) => {
      if (typeof text !== "string") throw new BuildError(`${key} is not a text in ${language}.json.`);
      return [key, text];
    }),
  );
}

export function requireText(texts: Texts, key: string): string {
  const text = texts.get(key);
  if (text === undefined) throw new BuildError(`No file of lang/ defines ${key}.`);
  return text;
}

/** Each compendium entry's name and text in the other language, so that they are recognised in either one. */
function aliasesFor(root: string, language: Language): JsonObject {
  const aliases = {};
  const slugs = new Map<string, string[]>();
  for (const [key, text] of readTexts(root, language === "en" ? "fr" : "en")) {
    const [, game, slug, field] = /^(\w+)\.pack\.([^.]+)\.(name|text)$/.exec(key) ?? [];
    if (!game || !slug) continue;
    setValueAt(aliases, `${game}.pack.${slug}.${field === "name" ? "alias" : "aliasText"}`, text);
    if (field === "name") slugs.set(game, [...(slugs.get(game) ?? []), slug]);
  }
  // Foundry looks a text up by its key, and cannot list them.
  for (const [game, ofGame] of slugs) setValueAt(aliases, `${game}.packSlugs`, ofGame.join(" "));
  return aliases;
}

/** The same for the entries' other texts, which `pack.<slug>.system.<path>` gives. */
function fieldAliasesFor(root: string, language: Language): JsonObject {
  const aliases = {};
  const fields = new Map<string, string[]>();
  for (const [key, text] of readTexts(root, language === "en" ? "fr" : "en")) {
    const [, game, field] = /^(\w+)\.pack\.(\w+\.system\..+)$/.exec(key) ?? [];
    if (!game || !field) continue;
    setValueAt(aliases, `${game}.packAlias.${field}`, text);
    fields.set(game, [...(fields.get(game) ?? []), field]);
  }
  for (const [game, ofGame] of fields) setValueAt(aliases, `${game}.packFields`, ofGame.join(" "));
  return aliases;
}

/** A language's file as it is shipped. */
export function shippedLanguage(root: string, language: Language): JsonObject {
  return merge(mergeLanguage(root, language), merge(aliasesFor(root, language), fieldAliasesFor(root, language)));
}

export function buildLang(root: string): Files {
  return new Map(
    LANGUAGES.map((language) => [
      `lang/${language}.json`,
      Buffer.from(JSON.stringify(shippedLanguage(root, language))),
    ]),
  );
}
