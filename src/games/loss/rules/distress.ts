import { DEFAULT_HOUSE, type House } from "./house.ts";
import type { Category, Scores } from "./scores.ts";

/** Détresse goes on falling below 0, down to this. */
export const LOWEST_DISTRESS = -99;

const PENALTY = -2;
/** The categories that suffer from 5 points of Détresse down. */
const SHAKEN: readonly Category[] = ["interaction", "arts", "crafts", "perception"];

export function maxDistress({ virtues, traits }: Scores): number {
  return (virtues.wisdom + traits.mind) * 2;
}

/** The penalty to a Talent of this category, with so many points of Détresse left. */
export function distressPenalty(left: number, category: Category, house: House = DEFAULT_HOUSE): number {
  const steps = [left <= 10 && category === "interaction", left <= 5 && SHAKEN.includes(category), left <= 0];
  const reached = steps.filter(Boolean).length;
  if (reached === 0) return 0;
  return house.distressPenaltiesAdd ? PENALTY * reached : PENALTY;
}
