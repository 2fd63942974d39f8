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
  /** The base rank, in `value`, at which all before it was played. Release 1.0 left none. */
  rank: "rank",
  /** The action just before it shared the slot of another. */
  overlap: "overlap",
  /** The Implication, in `value`, with which a charge began. Release 1.0 left none. */
  pace: "pace",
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
  /** It was played or delayed, so its rank no longer follows Décision or what is in hand. */
  isFixed?: boolean;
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

/** The base rank that a fighter had when it declared, or has now if it has yet to. */
export function declarationRank(fighter: NadirFighter, round: number, house: House): number {
  const [played] = declarationOf(fighter, round) ? marksOf(fighter, MARKS.rank, round) : [];
  return played?.value ?? baseRank(fighter, house);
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

/** How a round is paid for: the actions that it holds, and the end of a charge that they leave unpaid. */
function accountOf(fighter: NadirFighter, round: number, owed: SlotUse[]): { actions: number; unpaid: SlotUse[] } {
  const due = [...owed, ...marksOf(fighter, MARKS.act, round).flatMap(usesOf)];
  const reactions = marksOf(fighter, MARKS.react, round).length;
  const paceMark = fighter.marks.findLast((mark) => mark.kind === MARKS.pace && mark.round <= round);
  const pace = paceMark?.value ?? fighter.implication;
  const unpaid = due.slice(Math.max(0, pace - reactions)).filter(({ action }) => isCharge(action));
  if (unpaid.length > 0) return { actions: pace, unpaid };
  // What was played keeps its rows, even if Implication has dropped since.
  return { actions: Math.max(fighter.implication, due.length + reactions), unpaid };
}

/** What earlier rounds left unpaid: the end of a charge. */
function carriedInto(fighter: NadirFighter, round: number): SlotUse[] {
  let owed: SlotUse[] = [];
  for (let past = 1; past < round; past++) owed = accountOf(fighter, past, owed).unpaid;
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
  for (const [index, slot] of slots.entries()) {
    slot.rank = rank + RANK_STEP * index;
    slot.isFixed = true;
  }
}

/** A reaction takes a slot that is still to come, which goes on following the fighter's rank. */
function isPlayed({ use }: ActionSlot): boolean {
  return use !== undefined && use.action !== "react";
}

function fixPlayed(slots: readonly ActionSlot[], first: number): void {
  for (const [index, slot] of slots.entries()) {
    if (slot.isFixed || !isPlayed(slot)) continue;
    slot.rank = first + RANK_STEP * index;
    slot.isFixed = true;
  }
}

export function slotsOf(fighter: NadirFighter, round: number, house: House): ActionSlot[] {
  const declared = declarationOf(fighter, round)?.value ?? 0;
  const owed = carriedInto(fighter, round);
  const { actions } = accountOf(fighter, round, owed);
  const slots = ranksFrom(baseRank(fighter, house) + declared, actions).map((rank) => ({ rank }));
  spend(slots, owed);
  const earlierRank = fighter.marks.findLast((mark) => mark.kind === MARKS.rank && mark.round < round);
  if (earlierRank) fixPlayed(slots, earlierRank.value + declared);
  for (const mark of fighter.marks) {
    if (mark.round !== round) continue;
    const left = unspent(slots);
    if (mark.kind === MARKS.act) spend(left, usesOf(mark));
    if (mark.kind === MARKS.react) spend(left.slice(-1), [{ action: "react", part: 1, cost: 1 }]);
    if (mark.kind === MARKS.delay) postpone(left, mark.value);
    if (mark.kind === MARKS.rank) fixPlayed(slots, mark.value + declared);
  }
  return slots;
}

export function slotsLeft(fighter: NadirFighter, round: number, house: House): ActionSlot[] {
  return unspent(slotsOf(fighter, round, house));
}

/** Whether the last slot that the fighter has played this round is part of a charge. */
export function lastPlayedCharge(fighter: NadirFighter, round: number, house: House): boolean {
  const last = slotsOf(fighter, round, house).findLast(isPlayed);
  return isCharge(last?.use?.action ?? "");
}

/** An action overlaps the last one that took time: a move, or one that was paid for. */
export function whyNoOverlap(fighter: Fighter, round: number, house: House): Phrase | null {
  if (!house.limitedOverlap) return null;
  const takesTime = ({ kind, value, note }: Mark): boolean =>
    kind === MARKS.act && (value > 0 || note === "move" || isCharge(note));
  const last = fighter.marks.findLast(
    (mark) => mark.round === round && (mark.kind === MARKS.overlap || takesTime(mark)),
  );
  if (!last || last.note === "pass") return phrase("NADIR.refuse.nothingToOverlap");
  if (last.kind === MARKS.overlap) return phrase("NADIR.refuse.thirdOverlap");
  return isCharge(last.note) ? phrase("NADIR.refuse.chargeOverlap") : null;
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
