import {
  chanceOfAtLeast,
  facesOf,
  optionalFlag,
  optionalInteger,
  requireFaces,
  requireInteger,
  sum,
  type Ways,
  waysToRoll,
} from "../../../core/rules/index.ts";

export const RANKS = ["untrained", "initie", "expert", "maitre", "parangon1", "parangon2", "parangon3"] as const;
const MAITRE = 3;
export const TOP_RANK = 6;

export const DIFFICULTIES = {
  moyenne: 10,
  assezDifficile: 13,
  difficile: 16,
  tresDifficile: 22,
  heroique: 28,
} as const;
export const USUAL_DIFFICULTY = DIFFICULTIES.moyenne;

export interface Test {
  characteristic: number;
  /** 0 untrained, 1 Initié, 2 Expert, 3 Maître, 4 to 6 Parangon I to III. */
  rank: number;
  /** Null for a roll against no difficulty. */
  difficulty: number | null;
  modifier?: number;
  /** Whether a point of Aspect doubles the characteristic. */
  aspect?: boolean;
}

export interface Outcome {
  /** What each face counts for, after the Parangon floor. */
  counted: number[];
  total: number;
  target: number | null;
  /** Null when there is no difficulty. */
  success: boolean | null;
}

/** The action die and the skill dice. */
export function diceCount(rank: number): number {
  return 1 + Math.min(requireInteger("rank", rank, 0, TOP_RANK), MAITRE);
}

/** The least that a die counts for. */
export function dieFloor(rank: number): number {
  return 1 + Math.max(requireInteger("rank", rank, 0, TOP_RANK) - MAITRE, 0);
}

function countedFaces(rank: number, faces: readonly number[]): number[] {
  const floor = dieFloor(rank);
  return faces.map((face) => Math.max(face, floor));
}

export function waysOf(rank: number): Ways {
  const die = countedFaces(rank, facesOf(6));
  return waysToRoll(Array.from({ length: diceCount(rank) }, () => die));
}

/** Everything in the total but the dice. */
export function fixedPart(test: Pick<Test, "characteristic" | "aspect" | "modifier">): number {
  const characteristic = requireInteger("characteristic", test.characteristic, 0);
  const doubled = optionalFlag("aspect", test.aspect) ? characteristic : 0;
  return characteristic + doubled + optionalInteger("modifier", test.modifier);
}

/** Reaching the difficulty succeeds. */
export function resolve(test: Test, faces: readonly number[]): Outcome {
  const fixed = fixedPart(test);
  const target = test.difficulty === null ? null : requireInteger("difficulty", test.difficulty);
  const counted = countedFaces(test.rank, requireFaces(faces, 6, diceCount(test.rank)));
  const total = sum(counted) + fixed;
  return { counted, total, target, success: target === null ? null : total >= target };
}

export function odds(test: Test): number {
  return chanceOfAtLeast(waysOf(test.rank), requireInteger("difficulty", test.difficulty) - fixedPart(test));
}

/** The odds of one test against any total, with its dice counted once. */
export function chanceOfReaching(test: Omit<Test, "difficulty">): (total: number) => number {
  const ways = waysOf(test.rank);
  const bonus = fixedPart(test);
  return (total) => chanceOfAtLeast(ways, total - bonus);
}

export function meanTotal(test: Omit<Test, "difficulty">): number {
  return (diceCount(test.rank) * sum(countedFaces(test.rank, facesOf(6)))) / 6 + fixedPart(test);
}
