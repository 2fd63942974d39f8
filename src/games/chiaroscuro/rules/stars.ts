import { requireFaces, requireInteger } from "../../../core/rules/index.ts";
import { CHARACTERISTICS, type Characteristic } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { LIKELIHOODS } from "./likelihoods.ts";
import { odds, type Outcome, resolve, type Test } from "./test.ts";

/** The characteristic of a sign drawn on a d8. */
export function signOf(face: number): Characteristic {
  requireFaces([face], CHARACTERISTICS.length);
  return CHARACTERISTICS[face - 1] ?? CHARACTERISTICS[0];
}

/** The influence of the stars for a d6. */
export function horoscope(face: number, house: House = DEFAULT_HOUSE): number {
  requireFaces([face], 6);
  return house.horoscope[face - 1] ?? 0;
}

/** The influence on a roll that uses these characteristics. */
export function starsOn(rolled: readonly Characteristic[], sign: Characteristic | "", influence: number): number {
  return sign !== "" && rolled.includes(sign) ? influence : 0;
}

export function chanceDifficulty(likelihood: (typeof LIKELIHOODS)[number], house: House): number {
  return house.chanceTargets[LIKELIHOODS.indexOf(likelihood)] ?? 0;
}

export interface Chance {
  difficulty: number;
  horoscope: number;
}

/** One die and no characteristic, so neither Aspect nor wounds count. */
function asTest(roll: Chance): Test {
  return {
    characteristic: 0,
    rank: 0,
    difficulty: roll.difficulty,
    modifier: requireInteger("horoscope", roll.horoscope),
  };
}

export function resolveChance(roll: Chance, faces: readonly number[]): Outcome {
  return resolve(asTest(roll), faces);
}

export function chanceOdds(roll: Chance): number {
  return odds(asTest(roll));
}
