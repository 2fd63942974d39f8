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

/** Each compendium entry's name in the other language, so that a skill typed in either one is recognised. */
function aliasesFor(root: string, language: Language): JsonObject {
  const aliases = {};
  for (const [key, text] of readTexts(root, language === "en" ? "fr" : "en")) {
    if (/^\w+\.pack\.[^.]+\.name$/.test(key)) setValueAt(aliases, key.replace(/name$/, "alias"), text);
  }
  return aliases;
}

/** A language's file as it is shipped. */
export function shippedLanguage(root: string, language: Language): JsonObject {
  return merge(mergeLanguage(root, language), aliasesFor(root, language));
}

export function buildLang(root: string): Files {
  return new Map(
    LANGUAGES.map((language) => [
      `lang/${language}.json`,
      Buffer.from(JSON.stringify(shippedLanguage(root, language))),
    ]),
  );
}
