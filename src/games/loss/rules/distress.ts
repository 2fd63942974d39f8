import { DEFAULT_HOUSE, type House } from "./house.ts";
import type { Category, Scores } from "./scores.ts";

const SHAKEN: readonly Category[] = ["interaction", "arts", "crafts", "perception"];

/** L18. */
export function maxDistress({ virtues, traits }: Scores): number {
  return (virtues.wisdom + traits.mind) * 2;
}

/** L18. The penalty to a Talent of this category, with so many points of Détresse left. */
export function distressPenalty(left: number, category: Category, house: House = DEFAULT_HOUSE): number {
  const steps = [left <= 10 && category === "interaction", left <= 5 && SHAKEN.includes(category), left <= 0];
  const reached = steps.filter(Boolean).length;
  return reached && -2 * (house.distressPenaltiesAdd ? reached : 1);
}
