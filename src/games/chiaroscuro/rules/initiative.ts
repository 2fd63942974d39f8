import {
  type Fighter,
  optionalInteger,
  requireFaces,
  requireInteger,
  sum,
  type TurnRow,
} from "../../../core/rules/index.ts";
import type { Side } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

export interface Initiative {
  agilite: number;
  acuite: number;
  modifier?: number;
  /** The pool that a point came from: Clair doubles Agilité, Obscur doubles Acuité. */
  aspect?: Side | null;
}

/** Agilité + Acuité + the house's dice. */
export function initiative(roll: Initiative, faces: readonly number[], house: House = DEFAULT_HOUSE): number {
  const scores = {
    clair: requireInteger("agilite", roll.agilite, 0),
    obscur: requireInteger("acuite", roll.acuite, 0),
  };
  const doubled = roll.aspect ? requireInteger("aspect", scores[roll.aspect]) : 0;
  const dice = sum(requireFaces(faces, 6, house.initiativeDice));
  return scores.clair + scores.obscur + doubled + dice + optionalInteger("modifier", roll.modifier);
}

/** An initiative mark holds for the whole combat, and the latest one counts. Only `done` ends a turn. */
export const MARKS = { initiative: "initiative", acted: "acted", done: "done" } as const;

export interface ScheduledFighter extends Fighter {
  /** In a coma: its turns are skipped. */
  isDown?: boolean;
}

function rowOf(fighter: ScheduledFighter, round: number): TurnRow {
  const hasPlayed = fighter.marks.some((mark) => mark.kind === MARKS.done && mark.round === round);
  return {
    fighter: fighter.id,
    rank: fighter.marks.findLast((mark) => mark.kind === MARKS.initiative)?.value ?? null,
    done: fighter.isDown === true || hasPlayed,
  };
}

function charactersFirst(a: Fighter, b: Fighter): number {
  if (a.isCharacter === b.isCharacter) return a.id.localeCompare(b.id, "en");
  return a.isCharacter ? -1 : 1;
}

/** Highest first. At equal scores, characters act before NPCs. */
export function schedule(fighters: readonly ScheduledFighter[], round: number): TurnRow[] {
  const unrolled = -Number.MAX_SAFE_INTEGER;
  return fighters
    .toSorted(charactersFirst)
    .map((fighter) => rowOf(fighter, round))
    .sort((a, b) => (b.rank ?? unrolled) - (a.rank ?? unrolled));
}
