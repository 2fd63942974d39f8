import { requireFaces, requireInteger } from "../../../core/rules/checks.ts";
import { chanceOfAtLeast, facesOf, waysToRoll } from "../../../core/rules/odds.ts";
import { sum } from "../../../core/rules/sum.ts";
import { CHARACTERISTICS, type Characteristic } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

/** C16: the characteristic of a sign drawn on a d8. */
export function signOf(face: number): Characteristic {
  requireFaces([face], CHARACTERISTICS.length);
  return CHARACTERISTICS[face - 1] ?? CHARACTERISTICS[0];
}

/** C16: the influence of the stars for a d6. */
export function horoscope(face: number, house: House = DEFAULT_HOUSE): number {
  requireFaces([face], 6);
  return house.horoscope[face - 1] ?? 0;
}

/** C16: the influence on a roll that uses these characteristics. */
export function starsOn(rolled: readonly Characteristic[], sign: Characteristic | "", influence: number): number {
  return sign !== "" && rolled.includes(sign) ? influence : 0;
}

/** C17, in the order of `House.chanceTargets`. */
export const LIKELIHOODS = ["veryLikely", "likely", "even", "unlikely", "veryUnlikely"] as const;

export interface Chance {
  difficulty: number;
  horoscope: number;
}

/** C17: neither Aspect nor wounds count. */
export function resolveChance(roll: Chance, faces: readonly number[]): { total: number; success: boolean } {
  const total = sum(requireFaces(faces, 6, 1)) + requireInteger("horoscope", roll.horoscope);
  return { total, success: total >= requireInteger("difficulty", roll.difficulty) };
}

export function chanceOdds(roll: Chance): number {
  const needed = requireInteger("difficulty", roll.difficulty) - requireInteger("horoscope", roll.horoscope);
  return chanceOfAtLeast(waysToRoll([facesOf(6)]), needed);
}
