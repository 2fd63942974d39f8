import { playedGame } from "../data/registry.ts";
import { SYSTEM } from "../engine/system.ts";

/** The classes that give an element a game's look. */
export function themeClasses(owner: { id: string } | undefined = playedGame()): string[] {
  return owner ? [SYSTEM, `q-${owner.id}`] : [SYSTEM];
}
