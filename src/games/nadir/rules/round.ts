import { type Fighter, type Mark, type Part, type Phrase, phrase } from "../../../core/rules/index.ts";
import { type Action, isCharge } from "./actions.ts";
import type { House } from "./house.ts";
import { scoreLabel } from "./traits.ts";

/** The kinds of mark that this game leaves. */
export const MARKS = {
  /** The d10 of initiative, for the whole combat. */
  initiative: "initiative",
  /** An intention in `note`, and what it adds to this round's rank in `value`. */
  declare: "declare",
  /** An action in `note`, and its cost in `value`. */
  act: "act",
  /** A parry or a dodge that used up the round's last action. */
  react: "react",
  /** The next action moves to the rank in `value`. */
  delay: "delay",
} as const;

export const RANK_STEP = 10;
/** The highest Implication. */
export const MOST_ACTIONS = 20;

export interface NadirFighter extends Fighter {
  decision: number;
  /** What the weapon or tool in hand adds to the rank. */
  rankModifier: number;
  implication: number;
}

/** What a slot was spent on. `part` counts up to `cost` for an action that takes several. */
interface SlotUse {
  action: string;
  part: number;
  cost: number;
}

/** One of a fighter's actions of the round. */
export interface ActionSlot {
  rank: number;
  use?: SlotUse | undefined;
}

/** The terms of the rank of action: Décision, and whatever is held or worn. */
export function rankParts(
  decision: number,
  equipment: readonly { name: string; equipped: boolean; rank: number }[],
): Part[] {
  const held = equipment.filter(({ equipped }) => equipped);
  return [
    { label: scoreLabel("decision"), value: decision },
    ...held.map(({ name, rank }) => ({ label: name, value: rank })),
  ];
}

export function ranksFrom(first: number, actions: number): number[] {
  return Array.from({ length: actions }, (_, index) => first + RANK_STEP * index);
}

function marksOf(fighter: Fighter, kind: keyof typeof MARKS, round: number): Mark[] {
  return fighter.marks.filter((mark) => mark.kind === kind && mark.round === round);
}

function initiativeOf(fighter: Fighter): Mark | undefined {
  return marksOf(fighter, MARKS.initiative, 0).at(-1);
}

export function declarationOf(fighter: Fighter, round: number): Mark | undefined {
  return marksOf(fighter, MARKS.declare, round).at(-1);
}

export function needsInitiative(fighter: Fighter, house: House): boolean {
  return house.initiativeDie && !initiativeOf(fighter);
}

/** The rank of a fighter's first action, before what an intention adds. */
export function baseRank(fighter: NadirFighter, house: House): number {
  const die = house.initiativeDie ? initiativeOf(fighter) : undefined;
  return fighter.decision + fighter.rankModifier + (die?.value ?? 0);
}

export function movesMade(fighter: Fighter, round: number): number {
  return marksOf(fighter, MARKS.act, round).filter(({ note }) => note === "move" || isCharge(note)).length;
}

export function lastFreeAction(fighter: Fighter, round: number): Mark | undefined {
  return marksOf(fighter, MARKS.act, round).findLast(({ value }) => value === 0);
}

function usesOf({ note, value }: Mark): SlotUse[] {
  return Array.from({ length: value }, (_, index) => ({ action: note, part: index + 1, cost: value }));
}

/** What earlier rounds left unpaid: the end of a charge. */
function carriedInto(fighter: NadirFighter, round: number): SlotUse[] {
  let owed: SlotUse[] = [];
  for (let past = 1; past < round; past++) {
    const actions = Math.max(0, fighter.implication - marksOf(fighter, MARKS.react, past).length);
    const due = [...owed, ...marksOf(fighter, MARKS.act, past).flatMap(usesOf)];
    // Other actions were paid in their own round, even if Implication has dropped since.
    owed = due.slice(actions).filter(({ action }) => isCharge(action));
  }
  return owed;
}

function unspent(slots: readonly ActionSlot[]): ActionSlot[] {
  return slots.filter((slot) => !slot.use);
}

/** Fills the slots in order. Uses that find no slot are left for `carriedInto`. */
function spend(slots: readonly ActionSlot[], uses: readonly SlotUse[]): void {
  for (const [index, slot] of slots.slice(0, uses.length).entries()) slot.use = uses[index];
}

function postpone(slots: readonly ActionSlot[], rank: number): void {
  for (const [index, slot] of slots.entries()) slot.rank = rank + RANK_STEP * index;
}

export function slotsOf(fighter: NadirFighter, round: number, house: House): ActionSlot[] {
  const first = baseRank(fighter, house) + (declarationOf(fighter, round)?.value ?? 0);
  const slots = ranksFrom(first, fighter.implication).map((rank) => ({ rank }));
  spend(slots, carriedInto(fighter, round));
  for (const mark of fighter.marks) {
    if (mark.round !== round) continue;
    const left = unspent(slots);
    if (mark.kind === MARKS.act) spend(left, usesOf(mark));
    if (mark.kind === MARKS.react) spend(left.slice(-1), [{ action: "react", part: 1, cost: 1 }]);
    if (mark.kind === MARKS.delay) postpone(left, mark.value);
  }
  return slots;
}

export function slotsLeft(fighter: NadirFighter, round: number, house: House): ActionSlot[] {
  return unspent(slotsOf(fighter, round, house));
}

export function whyNoReaction(actionsLeft: number): Phrase | null {
  return actionsLeft > 0 ? null : phrase("NADIR.refuse.noReaction");
}

/** Only a charge may run on into later rounds, and it has to start in this one. */
export function whyNoAction(action: Action, cost: number, actionsLeft: number): Phrase | null {
  if (cost <= actionsLeft || (isCharge(action) && actionsLeft > 0)) return null;
  return phrase("NADIR.refuse.noAction", { cost, left: actionsLeft });
}

export function whyNoDelay(next: ActionSlot | undefined, rank: number, house: House): Phrase | null {
  if (!house.delaying) return phrase("NADIR.refuse.delayOff");
  if (!next) return phrase("NADIR.refuse.noAction", { cost: 1, left: 0 });
  return rank > next.rank ? null : phrase("NADIR.refuse.delayRank", { rank: next.rank });
}
