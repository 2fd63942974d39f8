import { requireFaces } from "../../../core/rules/checks.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { TENDENCIES, type Tendency } from "./scores.ts";

export const SIDES = 10;
export const CRITICAL_BONUS = 5;

export type Critical = "success" | "failure" | null;

export interface DiceRules {
  tendencies: boolean;
  kept?: Tendency;
  criticals: boolean;
  skill: number;
}

export function diceCount(tendencies: boolean): number {
  return tendencies ? TENDENCIES.length : 1;
}

/** P17: a natural 1 or 10 calls for a second die. */
export function needsConfirmation(die: number, criticals: boolean): boolean {
  return criticals && (die === 1 || die === SIDES);
}

export function criticalOf(die: number, confirmation: number, skill: number): Critical {
  if (die === SIDES && confirmation < skill) return "success";
  return die === 1 && confirmation > skill ? "failure" : null;
}

/** P8, P17: reads one d10 or the three Tendances, then the second die if the one that counts calls for it. */
export function readDice(rules: DiceRules, faces: readonly number[]): { die: number; critical: Critical } {
  const { tendencies, kept } = rules;
  const index = TENDENCIES.findIndex((tendency) => tendency === kept);
  if (tendencies ? index < 0 : kept !== undefined) {
    throw new Refusal(
      "PROPHECY.refuse.keep",
      {},
      `kept must be one of ${TENDENCIES.join(", ")}, and only with tendencies`,
    );
  }
  const die = requireFaces(faces, SIDES)[Math.max(index, 0)] ?? 0;
  const confirmed = needsConfirmation(die, rules.criticals);
  const last = requireFaces(faces, SIDES, diceCount(tendencies) + Number(confirmed)).at(-1) ?? 0;
  return { die, critical: confirmed ? criticalOf(die, last, rules.skill) : null };
}
