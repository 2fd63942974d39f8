import { t } from "../foundry/i18n.ts";

/** A sentence that a game may leave out of its `lang/` folder. */
export function wordsIfAny(key: string): string | undefined {
  return game.i18n.has(key) ? t(key) : undefined;
}
