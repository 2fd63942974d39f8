import { GAME_IDS } from "../../support/games.ts";

/** The details of a test that `npm run test:full` runs, and `npm test` leaves out. */
export const SWEEP = { tag: "@sweep" };

// A test that repeats on every game is run once a game, and one of those runs is v13's.
const V14_ONLY = "@v14-only";
const LEFT_TO_V13 = "@left-to-v13";

function placeOf(id: string): number {
  if (!GAME_IDS.includes(id)) throw new Error(`There is no game "${id}"`);
  return GAME_IDS.indexOf(id);
}

/** For a slow test that repeats on every game: the full run plays one game on v13, and the others on v14. */
export function longSweep(id: string, onV13: string): { tag: string[] } {
  return { tag: [SWEEP.tag, placeOf(id) === placeOf(onV13) ? LEFT_TO_V13 : V14_ONLY] };
}

/** For a test of the core that repeats on every game: `npm test` plays one, and the full run the others. */
export function sweepUnless(id: string, kept: string): { tag: string[] } {
  if (id === kept) return { tag: [V14_ONLY] };
  const next = GAME_IDS[(placeOf(kept) + 1) % GAME_IDS.length];
  return longSweep(id, next);
}
