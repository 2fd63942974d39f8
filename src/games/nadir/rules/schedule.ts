import { type Mark, type Phrase, phrase, type TurnRow } from "../../../core/rules/index.ts";
import { isCharge } from "./actions.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import {
  type ActionSlot,
  declarationOf,
  declarationRank,
  lastFreeAction,
  type NadirFighter,
  needsInitiative,
  slotsOf,
} from "./round.ts";

/** What a row of the tracker asks of its fighter. */
export const STEPS = { initiative: "initiative", declare: "declare", act: "act" } as const;

interface Ranked {
  fighter: NadirFighter;
  rank: number;
}

function hasDeclarations(round: number, house: House): boolean {
  return house.declarations === "every" || (house.declarations === "first" && round === 1);
}

/** Negative when `a` acts before `b`. */
function compareRanks(a: Ranked, b: Ranked, house: House): number {
  if (a.rank !== b.rank) return a.rank - b.rank;
  if (a.fighter.decision !== b.fighter.decision) return a.fighter.decision - b.fighter.decision;
  if (a.fighter.isCharacter !== b.fighter.isCharacter) {
    const charactersWinTies = house.ties === "characters";
    return a.fighter.isCharacter === charactersWinTies ? -1 : 1;
  }
  if (a.fighter.id === b.fighter.id) return 0;
  // Ids keep the order the same on every client.
  return a.fighter.id < b.fighter.id ? -1 : 1;
}

function initiativeRow({ id }: NadirFighter): TurnRow {
  return { fighter: id, rank: null, done: false, heading: phrase("NADIR.turn.waiting"), step: STEPS.initiative };
}

function declarationRows(fighters: readonly NadirFighter[], round: number, house: House): TurnRow[] {
  if (!hasDeclarations(round, house)) return [];
  // What an intention adds to the rank must not reorder the declarations while they are being made.
  const ranked = fighters.map((fighter) => ({ fighter, rank: declarationRank(fighter, round, house) }));
  ranked.sort((a, b) => compareRanks(b, a, house));
  return ranked.map(({ fighter, rank }) => {
    const declared = declarationOf(fighter, round);
    return {
      fighter: fighter.id,
      rank,
      done: declared !== undefined,
      heading: phrase("NADIR.turn.declarations"),
      detail: declared?.note ? phrase("NADIR.turn.intention", { text: declared.note }) : undefined,
      step: STEPS.declare,
    };
  });
}

function slotDetail(slots: readonly ActionSlot[], index: number, freeAction: Mark | undefined): Phrase {
  const use = slots[index]?.use;
  if (use?.cost === 1) return phrase(`NADIR.action.${use.action}`);
  if (use) return phrase(isCharge(use.action) ? "NADIR.turn.charging" : "NADIR.turn.busy", { ...use });
  const words = { index: index + 1, count: slots.length };
  const isNext = index === slots.findIndex((slot) => !slot.use);
  if (!freeAction || !isNext) return phrase("NADIR.turn.slot", words);
  return phrase("NADIR.turn.slotAfterFree", { ...words, action: `NADIR.action.${freeAction.note}` });
}

function actionRows(fighters: readonly NadirFighter[], round: number, house: House): TurnRow[] {
  const ranked = fighters.flatMap((fighter) => {
    const slots = slotsOf(fighter, round, house);
    const freeAction = lastFreeAction(fighter, round);
    return slots.map((slot, index) => ({ ...slot, fighter, detail: slotDetail(slots, index, freeAction) }));
  });
  ranked.sort((a, b) => compareRanks(a, b, house));
  return ranked.map(({ fighter, rank, use, detail }) => ({
    fighter: fighter.id,
    rank,
    done: use !== undefined,
    heading: phrase("NADIR.turn.actions"),
    detail,
    step: STEPS.act,
  }));
}

/** A round of the tracker: declarations from the highest rank down, then every action from the lowest rank up. */
export function schedule(fighters: readonly NadirFighter[], round: number, house: House = DEFAULT_HOUSE): TurnRow[] {
  const waiting = fighters.filter((fighter) => needsInitiative(fighter, house));
  const ready = fighters.filter((fighter) => !needsInitiative(fighter, house));
  return [...waiting.map(initiativeRow), ...declarationRows(ready, round, house), ...actionRows(ready, round, house)];
}
