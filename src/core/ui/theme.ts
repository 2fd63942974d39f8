import { allGames, playedGame } from "../data/registry.ts";
import { SYSTEM } from "../engine/system.ts";

/** The classes that give an element a game's look. */
export function themeClasses(owner: { id: string } | undefined = playedGame()): string[] {
  return owner ? [SYSTEM, `q-${owner.id}`] : [SYSTEM];
}

/** For a window of no game, which outlives a change of the game being played. */
export function wearPlayedTheme(element: HTMLElement): void {
  for (const each of allGames()) element.classList.toggle(`q-${each.id}`, each === playedGame());
}
