import type { Data } from "../../shared/objects.ts";
import { report, session } from "./state.ts";
import { expandObject, getProperty, mergeObject } from "./utils.ts";

async function loadLanguage(lang: string): Promise<Data> {
  const translations: Data = {};
  for (const entry of session.manifest.languages ?? []) {
    if (entry.lang !== lang) continue;
    const response = await fetch(`systems/${session.manifest.id}/${entry.path}`);
    mergeObject(translations, (await response.json()) as Data);
  }
  return translations;
}

/** `game.i18n`. As in Foundry, it holds no translation until after the `init` hook. */
export class Localization {
  lang = session.language;
  translations: Data = {};
  #fallback: Data = {};

  async initialize(core: Data): Promise<void> {
    const [own, fallback] = await Promise.all([loadLanguage(this.lang), this.lang === "en" ? {} : loadLanguage("en")]);
    this.translations = mergeObject(expandObject(core), own);
    this.#fallback = fallback;
  }

  has(key: string, fallback = true): boolean {
    const tables = fallback ? [this.translations, this.#fallback] : [this.translations];
    return tables.some((table) => typeof getProperty(table, key) === "string");
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key) ?? getProperty(this.#fallback, key);
    if (typeof text === "string") return text;
    if (/^[A-Z]{3,}\.\S+$/.test(key)) report(`Untranslated key ${key}`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined) report(`No value for {${name}} in ${key}`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
