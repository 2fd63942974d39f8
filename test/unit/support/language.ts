import { useDictionary } from "../../../src/core/engine/text.ts";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { type Language, readTexts } from "../../../tools/build/lang.ts";

export const TEXTS = { en: readTexts(CHECKOUT, "en"), fr: readTexts(CHECKOUT, "fr") };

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
