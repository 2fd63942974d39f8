import { optionalFlag, optionalInteger, Refusal, requireFaces, requireInteger } from "../../../core/rules/index.ts";
import { dieReaches, dieValue } from "./die.ts";

export const RAISE = 5;
export const MAX_RAISES = 5;
export const USUAL_DIFFICULTY = 15;
export const DIFFICULTIES = { trivial: 10, average: 15, hard: 20, veryHard: 25, heroic: 30, impossible: 35 } as const;

const GRADES = ["average", "good", "remarkable", "excellent", "prodigious"] as const;
export type Grade = (typeof GRADES)[number];

export interface Test {
  trait: number;
  /** The Talent, or the Vertu of a Vertu + Trait test. */
  talent: number;
  difficulty: number;
  modifier?: number;
  /** Declared raises. */
  raises?: number;
  imposed?: number;
  freeAsBonus?: number;
  freeAsEffect?: number;
  /** An automatic success: no die, and a total of 15. */
  automatic?: boolean;
  /** A success without a roll: no die, the scores being enough. */
  withoutRoll?: boolean;
}

export interface Outcome {
  /** What the chain counted for; 0 without a die. */
  die: number;
  total: number;
  target: number;
  success: boolean;
  effects: number;
  backlash: number;
  /** Null for a failure, or a success below 15. */
  grade: Grade | null;
}

/** Refuses a number that is missing or out of its bounds. */
function withDefaults(test: Test | undefined): Required<Test> {
  const raises = optionalInteger("LOSS.dialog.raises", test?.raises, 0);
  if (raises > MAX_RAISES) throw new Refusal("LOSS.refuse.raises", {}, `at most 5 raises are declared, not ${raises}`);
  return {
    trait: requireInteger("LOSS.dialog.trait", test?.trait, 0),
    talent: requireInteger("LOSS.field.talent", test?.talent, 0),
    difficulty: requireInteger("LOSS.dialog.difficulty", test?.difficulty),
    modifier: optionalInteger("LOSS.dialog.modifier", test?.modifier),
    raises,
    imposed: optionalInteger("LOSS.dialog.imposed", test?.imposed, 0),
    freeAsBonus: optionalInteger("LOSS.raises.asBonus", test?.freeAsBonus, 0),
    freeAsEffect: optionalInteger("LOSS.dialog.asEffect", test?.freeAsEffect, 0),
    automatic: optionalFlag("automatic", test?.automatic),
    withoutRoll: optionalFlag("withoutRoll", test?.withoutRoll),
  };
}

/** The total before the die. */
export function bonusOf({ trait, talent, modifier = 0, freeAsBonus = 0 }: Test): number {
  return trait + talent + modifier + RAISE * freeAsBonus;
}

export function targetOf({ difficulty, raises = 0, imposed = 0 }: Test): number {
  return difficulty + RAISE * (raises + imposed);
}

/** A success is graded by the target it met, never by its total. */
function gradeOf(target: number): Grade | null {
  return GRADES.findLast((_, step) => target >= USUAL_DIFFICULTY + RAISE * step) ?? null;
}

/** The conditions of an automatic success, as far as numbers tell: calm, time and tools are the table's call. */
export function allowsAutomatic(test: Test): boolean {
  const hasRaises = [test.raises, test.imposed, test.freeAsBonus, test.freeAsEffect].some(Boolean);
  return test.talent >= 1 && test.trait > 3 && !hasRaises;
}

/** No die is needed when the scores already reach the target, unless a raise is declared. */
export function allowsWithoutRoll(test: Test): boolean {
  return !test.raises && bonusOf(test) >= targetOf(test);
}

/** The total of a test that rolls no die, or null when it rolls one. */
function fixedTotal(test: Test): number | null {
  if (test.automatic) return USUAL_DIFFICULTY;
  return test.withoutRoll ? bonusOf(test) : null;
}

/** Throws a Refusal for a test that the rules forbid. Otherwise gives it with every default filled in. */
export function validateTest(declared: Test): Required<Test> {
  const test = withDefaults(declared);
  if (test.automatic && !allowsAutomatic(test)) {
    throw new Refusal("LOSS.refuse.automatic", {}, "an automatic success needs Talent 1, a Trait above 3 and no raise");
  }
  if (!test.automatic && test.withoutRoll && !allowsWithoutRoll(test)) {
    const message = "a success without a roll needs scores that reach the target, and no declared raise";
    throw new Refusal("LOSS.refuse.withoutRoll", {}, message);
  }
  return test;
}

/** The outcome for the whole d10 chain, in the order rolled. */
export function resolve(declared: Test, faces: readonly number[]): Outcome {
  const test = validateTest(declared);
  const fixed = fixedTotal(test);
  if (fixed !== null) requireFaces(faces, 10, 0);
  const die = fixed === null ? dieValue(faces) : 0;
  const total = fixed ?? bonusOf(test) + die;
  const target = targetOf(test);
  const success = total >= target;
  return {
    die,
    total,
    target,
    success,
    effects: success ? test.raises + test.freeAsEffect : 0,
    backlash: success ? 0 : test.raises,
    grade: success ? gradeOf(target) : null,
  };
}

/** The exact chance of success. */
export function odds(declared: Test): number {
  const test = validateTest(declared);
  const fixed = fixedTotal(test);
  if (fixed === null) return dieReaches(targetOf(test) - bonusOf(test));
  return fixed >= targetOf(test) ? 1 : 0;
}
