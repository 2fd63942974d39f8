import { optionalFlag, optionalInteger, Refusal, requireInteger } from "../../../core/rules/index.ts";
import { CRITICAL_BONUS, readDice, type Critical } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import type { Tendency } from "./scores.ts";

export const USUAL_DIFFICULTY = 15;
export const DIFFICULTIES = { veryEasy: 5, normal: USUAL_DIFFICULTY, impossible: 30, legendary: 40 };
/** The margin above the ND that each NR takes. */
export const LEVEL_STEP = 5;
/** The malus for a skill at 0. */
export const UNSKILLED = 5;

/** What one character brings to a test or to an opposition. */
export interface Effort {
  attribute: number;
  /** The skill, or the Caractéristique that stands in its place. */
  skill: number;
  /** Raises the ND. */
  malus?: number;
  /** Adds to the total, as an ally's help does. */
  bonus?: number;
  /** Adds to the total too, and to a passive value. */
  effects?: number;
  mastery?: number;
  /** The skill is a sphere, which brings no malus at 0. */
  isSpell?: boolean;
  /** The skill cannot be tried at 0. */
  trainedOnly?: boolean;
  /** Three dice are rolled: Dragon, Homme, Fatalité. */
  tendencies?: boolean;
  kept?: Tendency;
  /** A kept 1 or 10 is followed by one more face. */
  criticals?: boolean;
}

export interface Test extends Effort {
  difficulty: number;
  /** The player does not know the ND. */
  unknown?: boolean;
  /** Chance spent: 0, or exactly the shortfall. */
  luck?: number;
}

/** A test as its Roll keeps it, with the house rule that it was rolled under. */
export interface RolledTest extends Test {
  fumbleFails?: boolean;
}

export interface Outcome {
  total: number;
  target: number;
  success: boolean;
  /** NR. */
  levels: number;
  /** The natural face that counts. */
  die: number;
  critical: Critical;
  /** The Chance that turns the roll; 0 when it succeeded unaided or nothing can save it. */
  shortfall: number;
}

export function validateEffort(effort: Effort): void {
  requireInteger("PROPHECY.field.skill", effort.skill, 0);
  if (optionalFlag("PROPHECY.field.trainedOnly", effort.trainedOnly) && effort.skill === 0) {
    throw new Refusal("PROPHECY.refuse.untrained", {}, "this skill cannot be tried at 0");
  }
  optionalInteger("PROPHECY.roll.bonus", effort.bonus);
  optionalInteger("effects", effort.effects);
  optionalFlag("isSpell", effort.isSpell);
  optionalInteger("PROPHECY.pool.mastery", effort.mastery, 0);
  requireInteger("PROPHECY.field.attribute", effort.attribute, 0);
  optionalInteger("PROPHECY.roll.malus", effort.malus);
  optionalFlag("tendencies", effort.tendencies);
  optionalFlag("criticals", effort.criticals);
}

export function validateTest(test: Test): void {
  validateEffort(test);
  if (optionalFlag("unknown", test.unknown) && test.mastery) {
    throw new Refusal("PROPHECY.refuse.unknown", {}, "mastery cannot be spent when the difficulty is unknown");
  }
  requireInteger("PROPHECY.field.difficulty", test.difficulty);
}

/** Everything added to the die. */
export function baseOf({ attribute, skill, bonus = 0, effects = 0, mastery = 0 }: Effort): number {
  return attribute + skill + bonus + effects + mastery;
}

/** Everything that raises the ND. */
export function penaltyOf({ skill, malus = 0, isSpell }: Effort): number {
  return malus + (skill === 0 && !isSpell ? UNSKILLED : 0);
}

/** The ND to reach, maluses included. */
export function targetOf(test: Test): number {
  validateTest(test);
  return test.difficulty + penaltyOf(test);
}

export function levelsOf(margin: number): number {
  return Math.max(Math.floor(margin / LEVEL_STEP), 0);
}

export function rollOf(effort: Effort, faces: readonly number[]): Pick<Outcome, "total" | "die" | "critical"> {
  validateEffort(effort);
  const { die, critical } = readDice(effort, faces);
  return { total: baseOf(effort) + die + (critical === "success" ? CRITICAL_BONUS : 0), die, critical };
}

/** Chance closes the gap exactly, so it can never earn an NR. */
export function requireLuck(spent: unknown, shortfall: number): number {
  const luck = optionalInteger("PROPHECY.pool.luck", spent, 0);
  if (luck === 0 || luck === shortfall) return luck;
  throw new Refusal(
    "PROPHECY.refuse.exactLuck",
    { shortfall },
    `luck must be 0 or the shortfall (${shortfall}), not ${luck}`,
  );
}

/** A d10 + Attribut + skill against the ND. Equalling it succeeds. */
export function resolve(
  test: Test,
  faces: readonly number[],
  house: Pick<House, "fumbleFails"> = DEFAULT_HOUSE,
): Outcome {
  const target = targetOf(test);
  const roll = rollOf(test, faces);
  const doomed = roll.critical === "failure" && house.fumbleFails;
  const shortfall = doomed ? 0 : Math.max(target - roll.total, 0);
  const total = roll.total + requireLuck(test.luck, shortfall);
  const success = !doomed && total >= target;
  return { ...roll, total, target, success, levels: success ? levelsOf(total - target) : 0, shortfall };
}
