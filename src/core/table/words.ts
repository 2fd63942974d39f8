import { t } from "../foundry/i18n.ts";
import type { Game } from "../game.ts";
import { langRoot } from "../registry.ts";

/** A sentence that a game may give: its `pitch` for the first launch, or its `restHint` on what healing counts. */
export function wordsOf(played: Game, name: "pitch" | "restHint"): string | undefined {
  const key = `${langRoot(played)}.${name}`;
  return game.i18n.has(key) ? t(key) : undefined;
}
