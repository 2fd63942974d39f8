import { type Fighter, type Mark, phrase, sum, type TurnRow } from "../../../core/rules/index.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

/** Costs in initiative points. An attack costs what its weapon says, and speaking is free. */
export const COSTS = { defend: 1, move: 2, pickUp: 2, standUp: 5 } as const;

/** The kinds of mark that a fighter leaves. */
export const MARKS = {
  /** Its value is the total rolled. */
  initiative: "initiative",
  /** Its value is the cost of an action. */
  spend: "spend",
  /** Its note is what the fighter means to do. */
  declare: "declare",
  pass: "pass",
} as const;

export interface LossFighter extends Fighter {
  initiative: number;
}

function marksOf(marks: readonly Mark[], round: number, kind: string): Mark[] {
  return marks.filter((mark) => mark.round === round && mark.kind === kind);
}

/** Null until this round's initiative is rolled. */
export function pointsLeft(marks: readonly Mark[], round: number): number | null {
  const rolled = marksOf(marks, round, MARKS.initiative).at(-1);
  if (!rolled) return null;
  const spent = sum(marksOf(marks, round, MARKS.spend).map((mark) => mark.value));
  return Math.max(0, rolled.value - spent);
}

export function hasSpentPoints(marks: readonly Mark[], round: number): boolean {
  return marksOf(marks, round, MARKS.spend).length > 0;
}

/** An action needs its full cost; one who passed keeps their points for defences. */
export function canPay(marks: readonly Mark[], round: number, cost: number): boolean {
  return cost <= (pointsLeft(marks, round) ?? 0);
}

interface Standing {
  fighter: LossFighter;
  rank: number | null;
  done: boolean;
}

function compareTied(a: LossFighter, b: LossFighter, { ties }: House): number {
  const byModifier = b.initiative - a.initiative;
  const byCharacter = Number(b.isCharacter) - Number(a.isCharacter);
  const byId = a.id < b.id ? -1 : 1;
  if (ties === "modifier") return byModifier || byCharacter || byId;
  return byCharacter || byModifier || byId;
}

/** Those who have yet to roll come first, then the most points left, and last those who are done. */
function compareStandings(a: Standing, b: Standing, house: House): number {
  if (a.done !== b.done) return a.done ? 1 : -1;
  if (a.rank !== b.rank) return (b.rank ?? Infinity) - (a.rank ?? Infinity);
  return compareTied(a.fighter, b.fighter, house);
}

function stepOf({ rank, done }: Standing): string {
  if (done) return "done";
  return rank === null ? "declare" : "act";
}

function rowOf(standing: Standing, round: number): TurnRow {
  const { fighter, rank, done } = standing;
  const step = stepOf(standing);
  const row = { fighter: fighter.id, rank, done, step, heading: phrase(`LOSS.phase.${step}`, { phase: rank ?? 0 }) };
  const note = marksOf(fighter.marks, round, MARKS.declare).at(-1)?.note;
  return note ? { ...row, detail: phrase("LOSS.phase.declared", { note }) } : row;
}

/** One row a fighter, at the phase where they act next. */
export function schedule(fighters: readonly LossFighter[], round: number, house: House = DEFAULT_HOUSE): TurnRow[] {
  const standings = fighters.map((fighter) => {
    const rank = pointsLeft(fighter.marks, round);
    const hasPassed = marksOf(fighter.marks, round, MARKS.pass).length > 0;
    return { fighter, rank, done: rank === 0 || hasPassed };
  });
  return standings.toSorted((a, b) => compareStandings(a, b, house)).map((standing) => rowOf(standing, round));
}
