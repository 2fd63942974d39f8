import { phrase } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/sum.ts";
import type { Fighter, Mark, TurnRow } from "../../../core/rules/turns.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

/** L20. An attack costs what its weapon says, and speaking is free. */
export const COSTS = { defend: 1, move: 2, pickUp: 2, standUp: 5 } as const;

/** Its marks are `initiative` (the total rolled), `spend` (a cost), `declare` (a note) and `pass`. */
export interface LossFighter extends Fighter {
  initiative: number;
}

function marksOf(marks: readonly Mark[], round: number, kind: string): Mark[] {
  return marks.filter((mark) => mark.round === round && mark.kind === kind);
}

/** L19. Null until this round's initiative is rolled. */
export function pointsLeft(marks: readonly Mark[], round: number): number | null {
  const rolled = marksOf(marks, round, "initiative").at(-1);
  return rolled ? Math.max(0, rolled.value - sum(marksOf(marks, round, "spend").map((mark) => mark.value))) : null;
}

/** L19 and L20. An action needs its full cost; one who passed keeps their points for defences. */
export function canPay(marks: readonly Mark[], round: number, cost: number): boolean {
  return cost <= (pointsLeft(marks, round) ?? 0);
}

/** L19. One row a fighter, at the phase where they act next. */
export function schedule(fighters: readonly LossFighter[], round: number, house: House = DEFAULT_HOUSE): TurnRow[] {
  const entries = fighters.map((fighter) => {
    const rank = pointsLeft(fighter.marks, round);
    const done = rank === 0 || marksOf(fighter.marks, round, "pass").length > 0;
    return { fighter, rank, done };
  });
  entries.sort((a, b) => {
    const byModifier = b.fighter.initiative - a.fighter.initiative;
    const byCharacter = Number(b.fighter.isCharacter) - Number(a.fighter.isCharacter);
    const tie = house.ties === "modifier" ? byModifier || byCharacter : byCharacter || byModifier;
    const byId = a.fighter.id < b.fighter.id ? -1 : 1;
    return Number(a.done) - Number(b.done) || (b.rank ?? Infinity) - (a.rank ?? Infinity) || tie || byId;
  });
  return entries.map(({ fighter, rank, done }) => {
    const step = done ? "done" : rank === null ? "declare" : "act";
    const note = marksOf(fighter.marks, round, "declare").at(-1)?.note;
    const row = { fighter: fighter.id, rank, done, step, heading: phrase(`LOSS.phase.${step}`, { phase: rank ?? 0 }) };
    return note ? { ...row, detail: phrase("LOSS.phase.declared", { note }) } : row;
  });
}
