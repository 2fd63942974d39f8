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

/** For a long sweep that is repeated on every game: v13 runs it on one, and v14 on the others. */
export function longSweep(id: string, onV13: string): { tag: string[] } {
  requireGame(onV13);
  return id === onV13 ? { tag: [SWEEP.tag, "@v13-only"] } : REPEAT;
}
