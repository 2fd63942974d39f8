import { clamp, houseRules } from "../../../core/rules/index.ts";

export const HOUSE = houseRules("tiny", { fields: {} });
export const USUAL_DIFFICULTY = 6;
export const PUSH_BONUS = 2;

/** The chance that a d6 shows this much or more. */
export function odds(needed: number): number {
  return clamp((7 - needed) / 6, 0, 1);
}
