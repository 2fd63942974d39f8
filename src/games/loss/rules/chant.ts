/** House defaults: the sources give none of the Chant's numbers. */
import { RAISE, USUAL_DIFFICULTY } from "./test.ts";

/** In initiative points. */
export const USUAL_CHANT_COST = 2;

/** Whoever resists suffers the declared raises, as a defender does. */
export function resistanceDifficulty(raises: number): number {
  return USUAL_DIFFICULTY + RAISE * raises;
}
