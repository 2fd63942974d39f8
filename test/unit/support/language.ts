import { useDictionary } from "../../../src/core/engine/text.ts";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { flatten } from "../../../tools/build/json.ts";
import { type Language, shippedLanguage } from "../../../tools/build/lang.ts";

const textsOf = (lang: Language) => new Map(flatten(shippedLanguage(CHECKOUT, lang))) as Map<string, string>;

export const TEXTS = { en: textsOf("en"), fr: textsOf("fr") };

const RAW_KEY = /\b[A-Z]{4,}\.[a-zA-Z]\w*/;

/** Has the engine speak this language. A key that `lang/` lacks throws. */
export function speak(lang: Language) {
  useDictionary({
    lang,
    has: (key) => TEXTS[lang].has(key),
    localize(key) {
      const text = TEXTS[lang].get(key);
      if (text === undefined) throw new Error(`lang/ has no ${key}`);
      return text;
    },
  });
}

/** Pieces of text as one line, with plain spaces. An untranslated key among them throws. */
export function asLine(...pieces: unknown[]): string {
  const shown = pieces.flat(Infinity).filter((piece) => typeof piece === "number" || Boolean(piece));
  const line = shown.join(" ").replace(/\s+/g, " ");
  if (RAW_KEY.test(line)) throw new Error(`A raw key is shown: ${line}`);
  return line;
}
