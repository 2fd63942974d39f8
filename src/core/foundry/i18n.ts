import { type Phrase, Refusal, type Words } from "../rules/refusal.ts";
import type { Part } from "../rules/sum.ts";

const KEY = /^[A-Z]{3,}(\.[\w-]+)+$/;

/** Translates a key of `lang/`, and leaves alone a name that a user typed. */
export function label(text: string): string {
  return KEY.test(text) && game.i18n.has(text) ? game.i18n.localize(text) : text;
}

export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

/** Translates a key. Words may be keys themselves, and a `count` picks the `.one` or `.other` form. */
export function t(key: string, words?: Words): string {
  if (!words) return game.i18n.localize(key);
  const { count } = words;
  const hasForms = typeof count === "number" && game.i18n.has(`${key}.other`);
  const isOne = hasForms && Math.abs(count) < 2 && (count !== 0 || game.i18n.lang === "fr");
  const text = game.i18n.localize(hasForms ? `${key}.${isOne ? "one" : "other"}` : key);
  return text.replace(/\{(\w+)\}/g, (slot, name: string) => {
    const word = words[name] ?? slot;
    return typeof word === "number" ? numeral(word) : label(word);
  });
}

export function say({ key, words }: Phrase): string {
  return t(key, words);
}

/** A probability as a percentage that never rounds up to certain or down to impossible. */
export function percent(chance: number): string {
  const exact = chance * 100;
  const isSure = exact < 1e-10 || exact > 100 - 1e-10;
  const shown = isSure ? Math.round(exact) : Math.min(Math.max(Math.round(exact * 10) / 10, 0.1), 99.9);
  const bound = isSure ? "" : exact < 0.1 ? "< " : exact > 99.9 ? "> " : "";
  return bound + t("QUATUOR.percent", { value: String(shown).replace(".", t("QUATUOR.decimalMark")) });
}

/** "Agilité 4 + Acuité 3 − Blessures 2" */
export function sumInWords(parts: readonly Part[]): string {
  return parts
    .filter((part, index) => part.value !== 0 || index === 0)
    .map(({ label: name, value }, index) => {
      const sign = value < 0 ? "− " : index > 0 ? "+ " : "";
      return `${sign}${label(name)}\u00a0${Math.abs(value)}`;
    })
    .join(" ");
}

/** Notifications are HTML to Foundry, so the text is escaped. */
export function notify(level: "info" | "warn" | "error", text: string, permanent = false): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), { permanent });
}

/** Runs what a click asked for, and tells the user when it is refused or fails. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Refusal) {
      notify("warn", say(error));
    } else {
      console.error(error);
      notify("error", t("QUATUOR.refuse.failed"));
    }
    return undefined;
  }
}
