import "./base-classes.ts";
import { GAMES } from "../../src/games/index.ts";

export { GAMES };

/** Every game. Tests loop over this list, so that a new game is checked as soon as it is registered. */
export const GAME_IDS: string[] = GAMES.map(({ id }) => id);
