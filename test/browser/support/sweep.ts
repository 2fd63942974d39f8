import { GAME_IDS } from "../../support/games.ts";

/** The details of a test that `npm run test:full` runs, and `npm test` leaves out. */
export const SWEEP = { tag: "@sweep" };

/** For a test of the core that is repeated on every game: `npm test` runs it on one, and the sweep on the others. */
export function sweepUnless(id: string, kept: string): { tag?: string } {
  if (!GAME_IDS.includes(kept)) throw new Error(`There is no game "${kept}"`);
  return id === kept ? {} : SWEEP;
}
