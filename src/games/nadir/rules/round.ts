import { type Phrase, phrase } from "../../../core/rules/refusal.ts";
import type { Fighter, Mark } from "../../../core/rules/turns.ts";
import { type Action, isCharge } from "./actions.ts";
import type { House } from "./house.ts";

/**
 * The marks of this game, by `kind`:
 * - `initiative`: the d10 of initiative, for the whole combat;
 * - `declare`: an intention in `note`, and what it adds to this round's rank in `value`;
 * - `act`: an action in `note`, and its cost in `value`;
 * - `react`: a parry or dodge that used up the round's last action;
 * - `delay`: the next action moves to the rank in `value`.
 */
export type MarkKind = "initiative" | "declare" | "act" | "react" | "delay";

export interface NadirFighter extends Fighter {
  decision: number;
  /** What the weapon or tool in hand adds to the rank. */
  rankModifier: number;
  implication: number;
}

/** One action of a round. */
export interface Slot {
  rank: number;
  /** What it was spent on; `part` counts up to `cost` for an action that takes several. */
  use?: { action: string; part: number; cost: number };
}

export const RANK_STEP = 10;

function marksOf(fighter: Fighter, kind: MarkKind, round: number): Mark[] {
  return fighter.marks.filter((mark) => mark.kind === kind && mark.round === round);
}

export function declarationOf(fighter: Fighter, round: number): Mark | undefined {
  return marksOf(fighter, "declare", round).at(-1);
}

export function needsDie(fighter: Fighter, house: House): boolean {
  return house.initiativeDie && marksOf(fighter, "initiative", 0).length === 0;
}

export function firstRank(fighter: NadirFighter, round: number, house: House): number {
  const die = house.initiativeDie ? marksOf(fighter, "initiative", 0).at(-1) : undefined;
  return fighter.decision + fighter.rankModifier + (die?.value ?? 0) + (declarationOf(fighter, round)?.value ?? 0);
}

export function movesMade(fighter: Fighter, round: number): number {
  return marksOf(fighter, "act", round).filter(({ note }) => note === "move" || isCharge(note)).length;
}

export function lastFreeAction(fighter: Fighter, round: number): Mark | undefined {
  return marksOf(fighter, "act", round).findLast(({ value }) => value === 0);
}

type Use = NonNullable<Slot["use"]>;

function usesOf({ note, value }: Mark): Use[] {
  return Array.from({ length: value }, (_, index) => ({ action: note, part: index + 1, cost: value }));
}

/** What earlier rounds left unpaid: the end of a charge. */
function carriedInto(fighter: NadirFighter, round: number): Use[] {
  let owed: Use[] = [];
  for (let past = 1; past < round; past++) {
    const actions = Math.max(0, fighter.implication - marksOf(fighter, "react", past).length);
    // Other actions were paid in their own round, even if Implication has dropped since.
    owed = [...owed, ...marksOf(fighter, "act", past).flatMap(usesOf)]
      .slice(actions)
      .filter(({ action }) => isCharge(action));
  }
  return owed;
}

export function slotsOf(fighter: NadirFighter, round: number, house: House): Slot[] {
  const first = firstRank(fighter, round, house);
  const slots = Array.from({ length: fighter.implication }, (_, index): Slot => ({ rank: first + RANK_STEP * index }));
  const free = (): Slot[] => slots.filter((slot) => !slot.use);
  const spend = (uses: Use[], on: Slot[]): void => {
    on.slice(0, uses.length).forEach((slot, index) => (slot.use = uses[index]));
  };
  spend(carriedInto(fighter, round), slots);
  for (const mark of fighter.marks) {
    if (mark.round !== round) continue;
    if (mark.kind === "act") spend(usesOf(mark), free());
    if (mark.kind === "react") spend([{ action: "react", part: 1, cost: 1 }], free().reverse());
    if (mark.kind === "delay") free().forEach((slot, index) => (slot.rank = mark.value + RANK_STEP * index));
  }
  return slots;
}

export function slotsLeft(fighter: NadirFighter, round: number, house: House): Slot[] {
  return slotsOf(fighter, round, house).filter((slot) => !slot.use);
}

export function whyNoReaction(actionsLeft: number): Phrase | null {
  return actionsLeft > 0 ? null : phrase("NADIR.refuse.noReaction");
}

/** Only a charge may run on into later rounds, and it has to start in this one. */
export function whyNoAction(action: Action, cost: number, actionsLeft: number): Phrase | null {
  if (cost <= actionsLeft || (isCharge(action) && actionsLeft > 0)) return null;
  return phrase("NADIR.refuse.noAction", { cost, left: actionsLeft });
}

export function whyNoDelay(next: Slot | undefined, rank: number, house: House): Phrase | null {
  if (!house.delaying) return phrase("NADIR.refuse.delayOff");
  if (!next) return phrase("NADIR.refuse.noAction", { cost: 1, left: 0 });
  return rank > next.rank ? null : phrase("NADIR.refuse.delayRank", { rank: next.rank });
}
