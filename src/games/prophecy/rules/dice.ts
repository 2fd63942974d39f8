import { Refusal, requireFaces } from "../../../core/rules/index.ts";
import { TENDENCIES, type Tendency } from "./scores.ts";

export const SIDES = 10;
export const CRITICAL_BONUS = 5;

export type Critical = "success" | "failure" | null;

interface DiceRules {
  tendencies?: boolean;
  kept?: Tendency;
  criticals?: boolean;
  skill: number;
}

export function diceCount(tendencies = false): number {
  return tendencies ? TENDENCIES.length : 1;
}

/** A natural 1 or 10 calls for a second die. */
export function needsConfirmation(die: number, criticals = false): boolean {
  return criticals && (die === 1 || die === SIDES);
}

/** With Tendances, the second die waits until one of the three is kept. */
export function needsAnotherDie(faces: readonly number[], criticals = false): boolean {
  const [die = 0] = faces;
  return faces.length === 1 && needsConfirmation(die, criticals);
}

function criticalOf(die: number, confirmation: number, skill: number): Critical {
  if (die === SIDES && confirmation < skill) return "success";
  return die === 1 && confirmation > skill ? "failure" : null;
}

/** Where the die that counts stands among the faces. */
function keptIndex({ tendencies, kept }: DiceRules): number {
  if (!tendencies && kept === undefined) return 0;
  if (tendencies && kept && TENDENCIES.includes(kept)) return TENDENCIES.indexOf(kept);
  const message = `kept must be one of ${TENDENCIES.join(", ")}, and only with tendencies`;
  throw new Refusal("PROPHECY.refuse.keep", {}, message);
}

/** Reads one d10 or the three Tendances, then the second die if the one that counts calls for it. */
export function readDice(rules: DiceRules, faces: readonly number[]): { die: number; critical: Critical } {
  const index = keptIndex(rules);
  const die = requireFaces(faces, SIDES)[index] ?? 0;
  const hasSecondDie = needsConfirmation(die, rules.criticals);
  const count = diceCount(rules.tendencies) + (hasSecondDie ? 1 : 0);
  const last = requireFaces(faces, SIDES, count).at(-1) ?? 0;
  return { die, critical: hasSecondDie ? criticalOf(die, last, rules.skill) : null };
}
