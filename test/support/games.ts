import { readdirSync } from "node:fs";

/** Every game. Tests loop over this list, so that a new game is checked as soon as it exists. */
export const GAME_IDS: string[] = readdirSync(new URL("../../src/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
