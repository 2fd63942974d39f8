import type { Phrase, Words } from "../rules/refusal.ts";
import type { Part } from "../rules/sum.ts";

/** The texts of `lang/` in one language. Foundry's `game.i18n` is one. */
export interface Dictionary {
  readonly lang: string;
  has(key: string): boolean;
  localize(key: string): string;
}

const KEY = /^[A-Z]{3,}(\.[\w-]+)+$/;

/** Stands in a text for a word that each game's book has its own way of saying: a round is a "tour" in Prophecy. */
const TERM = /\{(rounds?)\}/g;

let dictionary: Dictionary = { lang: "en", has: () => false, localize: (key) => key };
let playedRoot: () => string = () => "QUATUOR";

/** A client speaks one language from start to end, so it is set once rather than passed to every view. */
export function useDictionary(chosen: Dictionary): void {
  dictionary = chosen;
}

/** `root` gives what the played game's keys start with. It is asked each time, since a world can change games. */
export function useTermsOf(root: () => string): void {
  playedRoot = root;
}

function localized(key: string): string {
  return dictionary
    .localize(key)
    .replace(TERM, (_, term: string) => optionalText(`${playedRoot()}.term.${term}`) ?? t(`QUATUOR.term.${term}`));
}

export function language(): string {
  return dictionary.lang;
}

export function hasText(key: string): boolean {
  return dictionary.has(key);
}

/** Translates a key of `lang/`, and leaves alone a name that a user typed. */
export function displayText(keyOrName: string): string {
  return KEY.test(keyOrName) && hasText(keyOrName) ? localized(keyOrName) : keyOrName;
}

export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

function formFor(key: string, count: unknown): string {
  if (typeof count !== "number" || !hasText(`${key}.other`)) return key;
  // Zero is singular in French and plural in English.
  const isSingular = count === 0 ? language() === "fr" : Math.abs(count) < 2;
  return isSingular ? `${key}.one` : `${key}.other`;
}

/** Translates a key. Words may be keys themselves, and a `count` picks the `.one` or `.other` form. */
export function t(key: string, words?: Words): string {
  if (!words) return localized(key);
  return localized(formFor(key, words.count)).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const word = words[name] ?? placeholder;
    return typeof word === "number" ? numeral(word) : displayText(word);
  });
}

export function phraseText({ key, words }: Phrase): string {
  return t(key, words);
}

/** A sentence that a game may leave out of its `lang/` folder. */
export function optionalText(key: string): string | undefined {
  return hasText(key) ? t(key) : undefined;
}

/** Kept, since making one costs far more than using it. */
let collator: { lang: string; compare: (first: string, second: string) => number } | undefined;

/** Orders names as the user's language does. */
export function compareNames(first: string, second: string): number {
  if (collator?.lang !== language()) collator = { lang: language(), compare: new Intl.Collator(language()).compare };
  return collator.compare(first, second);
}

function percentText(value: number): string {
  return t("QUATUOR.percent", { value: String(value).replace(".", t("QUATUOR.decimalMark")) });
}

/** A probability as a percentage that never rounds up to certain or down to impossible. */
export function percent(chance: number): string {
  const ROUNDING_ERROR = 1e-10;
  const exact = chance * 100;
  if (exact < ROUNDING_ERROR) return percentText(0);
  if (exact > 100 - ROUNDING_ERROR) return percentText(100);
  if (exact < 0.1) return `< ${percentText(0.1)}`;
  if (exact > 99.9) return `> ${percentText(99.9)}`;
  return percentText(Math.round(exact * 10) / 10);
}

/** "Agilité 4 + Acuité 3 − Blessures 2" */
export function sumInWords(parts: readonly Part[]): string {
  return parts
    .filter((part, index) => part.value !== 0 || index === 0)
    .map(({ label, value }, index) => {
      const term = `${displayText(label)}\u00a0${Math.abs(value)}`;
      if (value < 0) return `− ${term}`;
      return index > 0 ? `+ ${term}` : term;
    })
    .join(" ");
}
