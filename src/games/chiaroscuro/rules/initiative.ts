import { optionalInteger, requireFaces, requireInteger } from "../../../core/rules/checks.ts";
import { sum } from "../../../core/rules/sum.ts";
import type { Fighter, TurnRow } from "../../../core/rules/turns.ts";
import type { Side } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

export interface Initiative {
  agilite: number;
  acuite: number;
  modifier?: number;
  /** The pool that a point came from: Clair doubles Agilité, Obscur doubles Acuité. */
  aspect?: Side | null;
}

/** C11. */
export function initiative(roll: Initiative, faces: readonly number[], house: House = DEFAULT_HOUSE): number {
  const scores = {
    clair: requireInteger("agilite", roll.agilite, 0),
    obscur: requireInteger("acuite", roll.acuite, 0),
  };
  const doubled = roll.aspect ? requireInteger("aspect", scores[roll.aspect]) : 0;
  const dice = sum(requireFaces(faces, 6, house.initiativeDice));
  return scores.clair + scores.obscur + doubled + dice + optionalInteger("modifier", roll.modifier);
}

/** An initiative mark holds for the whole combat, and the latest one counts. */
export const MARK = { initiative: "initiative", done: "done" } as const;

export interface Duellist extends Fighter {
  /** In a coma: its turns are skipped. */
  isDown?: boolean;
}

function rowOf(fighter: Duellist, round: number): TurnRow {
  return {
    fighter: fighter.id,
    rank: fighter.marks.findLast((mark) => mark.kind === MARK.initiative)?.value ?? null,
    done: fighter.isDown === true || fighter.marks.some((mark) => mark.kind === MARK.done && mark.round === round),
  };
}

/** C11: highest first. At equal scores, characters act before NPCs. */
export function schedule(fighters: readonly Duellist[], round: number): TurnRow[] {
  const last = -Number.MAX_SAFE_INTEGER;
  return fighters
    .toSorted((a, b) => Number(b.isCharacter) - Number(a.isCharacter) || a.id.localeCompare(b.id, "en"))
    .map((fighter) => rowOf(fighter, round))
    .sort((a, b) => (b.rank ?? last) - (a.rank ?? last));
}
