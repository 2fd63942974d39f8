import { optionalFlag, optionalInteger, requireInteger } from "../../../core/rules/checks.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { CRITICAL_BONUS, readDice, type Critical } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import type { Tendency } from "./scores.ts";

export const LEVEL_STEP = 5;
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
  mastery?: number;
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

/** An effort, checked and summed. */
export interface Standing {
  /** Everything added to the die. */
  base: number;
  /** Everything that raises the ND. */
  penalty: number;
  skill: number;
  tendencies: boolean;
  criticals: boolean;
}

export function standingOf(effort: Effort): Standing {
  const skill = requireInteger("skill", effort.skill, 0);
  if (optionalFlag("trainedOnly", effort.trainedOnly) && skill === 0) {
    throw new Refusal("PROPHECY.refuse.untrained", {}, "this skill cannot be tried at 0");
  }
  const added = optionalInteger("bonus", effort.bonus) + optionalInteger("mastery", effort.mastery, 0);
  return {
    base: requireInteger("attribute", effort.attribute, 0) + skill + added,
    penalty: optionalInteger("malus", effort.malus) + (skill === 0 ? UNSKILLED : 0),
    skill,
    tendencies: optionalFlag("tendencies", effort.tendencies),
    criticals: optionalFlag("criticals", effort.criticals),
  };
}

/** P3, P5: checks a declaration and gives the ND to reach, maluses included. */
export function targetOf(test: Test): number {
  const { penalty } = standingOf(test);
  if (optionalFlag("unknown", test.unknown) && test.mastery) {
    throw new Refusal("PROPHECY.refuse.unknown", {}, "mastery cannot be spent when the difficulty is unknown");
  }
  return requireInteger("difficulty", test.difficulty) + penalty;
}

export function levelsOf(margin: number): number {
  return Math.max(Math.floor(margin / LEVEL_STEP), 0);
}

export function rollOf(effort: Effort, faces: readonly number[]): Pick<Outcome, "total" | "die" | "critical"> {
  const standing = standingOf(effort);
  const { die, critical } = readDice({ ...standing, kept: effort.kept }, faces);
  return { total: standing.base + die + (critical === "success" ? CRITICAL_BONUS : 0), die, critical };
}

/** P6: Chance closes the gap exactly, so it can never earn an NR. */
export function requireLuck(spent: unknown, shortfall: number): number {
  const luck = optionalInteger("luck", spent, 0);
  if (luck === 0 || luck === shortfall) return luck;
  throw new Refusal(
    "PROPHECY.refuse.exactLuck",
    { shortfall },
    `luck must be 0 or the shortfall (${shortfall}), not ${luck}`,
  );
}

/** P1. */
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
