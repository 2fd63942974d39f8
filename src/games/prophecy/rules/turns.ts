import { phrase } from "../../../core/rules/refusal.ts";
import type { Fighter, Mark, TurnRow } from "../../../core/rules/turns.ts";

/** One `initiative` mark holds the rank of one action; each `action` or `dodge` mark uses the highest left. */
export const MARKS = { initiative: "initiative", action: "action", dodge: "dodge" } as const;

/** The Coordination + Perception that gives each action after the first. */
const ACTION_STEPS = [6, 10, 14, 17];

/** P16. */
export function actionCount(coordination: number, perception: number): number {
  return 1 + ACTION_STEPS.filter((step) => coordination + perception >= step).length;
}

/** P16: the rank of each action, highest first. */
export function initiative(faces: readonly number[], malus: number, weapon: number): number[] {
  return faces.map((face) => face - malus + weapon).sort((a, b) => b - a);
}

function rowsOf(fighter: string, marks: readonly Mark[], round: number): TurnRow[] {
  const current = marks.filter((mark) => mark.round === round);
  const ranks = current.filter((mark) => mark.kind === MARKS.initiative).map((mark) => mark.value);
  const used = current.filter((mark) => mark.kind === MARKS.action || mark.kind === MARKS.dodge);
  if (!ranks.length) return [{ fighter, rank: null, done: false }];
  return ranks
    .sort((a, b) => b - a)
    .map((rank, index) => {
      const key = used[index]?.kind === MARKS.dodge ? "PROPHECY.turn.dodged" : "PROPHECY.turn.action";
      return {
        fighter,
        rank,
        done: index < used.length,
        detail: phrase(key, { number: index + 1, count: ranks.length }),
      };
    });
}

/** The actions not yet used this round; null before initiative is rolled. */
export function actionsLeft(marks: readonly Mark[], round: number): number | null {
  const rows = rowsOf("", marks, round);
  return rows[0]?.rank === null ? null : rows.filter((row) => !row.done).length;
}

/** P16: one row an action, highest first. On a tie characters go first, then the order of `fighters` holds. */
export function schedule(fighters: readonly Fighter[], round: number): TurnRow[] {
  const rankOf = (row: TurnRow): number => row.rank ?? Number.MIN_SAFE_INTEGER;
  return fighters
    .toSorted((a, b) => Number(b.isCharacter) - Number(a.isCharacter))
    .flatMap((fighter) => rowsOf(fighter.id, fighter.marks, round))
    .sort((a, b) => rankOf(b) - rankOf(a));
}
