import { GAME_IDS } from "../../support/games.ts";

/** The details of a test that `npm run test:full` runs, and `npm test` leaves out. */
export const SWEEP = { tag: "@sweep" };

/** The same test on another game says nothing more of v13. */
const REPEAT = { tag: [SWEEP.tag, "@v14-only"] };

function requireGame(id: string) {
  if (!GAME_IDS.includes(id)) throw new Error(`There is no game "${id}"`);
}

/** For a test of the core that is repeated on every game: `npm test` runs it on one, and the sweep on the others. */
export function sweepUnless(id: string, kept: string): { tag?: string[] } {
  requireGame(kept);
  return id === kept ? {} : REPEAT;
}

/** For a long sweep that is repeated on every game: v14 runs it on all of them, and v13 on one. */
export function longSweep(id: string, onBoth: string): { tag: string | string[] } {
  requireGame(onBoth);
  return id === onBoth ? SWEEP : REPEAT;
}
