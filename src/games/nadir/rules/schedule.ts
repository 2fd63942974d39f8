import { type Phrase, phrase } from "../../../core/rules/refusal.ts";
import type { Mark, TurnRow } from "../../../core/rules/turns.ts";
import { isCharge } from "./actions.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { type NadirFighter, type Slot, declarationOf, firstRank, lastFreeAction, needsDie, slotsOf } from "./round.ts";

interface Ranked {
  fighter: NadirFighter;
  rank: number;
}

export function declaresIn(round: number, house: House): boolean {
  return house.declarations === "every" || (house.declarations === "first" && round === 1);
}

function lowestFirst(house: House): (a: Ranked, b: Ranked) => number {
  const side = ({ fighter }: Ranked): number => Number(fighter.isCharacter !== (house.ties === "characters"));
  return (a, b) =>
    a.rank - b.rank ||
    a.fighter.decision - b.fighter.decision ||
    side(a) - side(b) ||
    // Ids keep the order the same on every client.
    Number(a.fighter.id > b.fighter.id) - Number(a.fighter.id < b.fighter.id);
}

function declarationRow({ fighter, rank }: Ranked, round: number): TurnRow {
  const declared = declarationOf(fighter, round);
  return {
    fighter: fighter.id,
    rank,
    done: declared !== undefined,
    heading: phrase("NADIR.turn.declarations"),
    detail: declared?.note ? phrase("NADIR.turn.intention", { text: declared.note }) : undefined,
    step: "declare",
  };
}

function slotDetail(slots: readonly Slot[], index: number, free: Mark | undefined): Phrase {
  const use = slots[index]?.use;
  if (!use) {
    const words = { index: index + 1, count: slots.length };
    return free && index === slots.findIndex((slot) => !slot.use)
      ? phrase("NADIR.turn.slotAfterFree", { ...words, action: `NADIR.action.${free.note}` })
      : phrase("NADIR.turn.slot", words);
  }
  if (use.cost === 1) return phrase(`NADIR.action.${use.action}`);
  return phrase(isCharge(use.action) ? "NADIR.turn.charging" : "NADIR.turn.busy", use);
}

/** A round of the tracker: declarations from the highest rank down, then every action from the lowest rank up. */
export function schedule(fighters: readonly NadirFighter[], round: number, house: House = DEFAULT_HOUSE): TurnRow[] {
  const order = lowestFirst(house);
  const ready = fighters.filter((fighter) => !needsDie(fighter, house));
  const waiting = fighters
    .filter((fighter) => needsDie(fighter, house))
    .map(({ id }) => ({
      fighter: id,
      rank: null,
      done: false,
      heading: phrase("NADIR.turn.waiting"),
      step: "initiative",
    }));
  // What an intention adds to the rank must not reorder the declarations while they are being made.
  const declarations = (declaresIn(round, house) ? ready : [])
    .map((fighter) => ({
      fighter,
      rank: firstRank(fighter, round, house) - (declarationOf(fighter, round)?.value ?? 0),
    }))
    .sort((a, b) => order(b, a))
    .map((ranked) => declarationRow(ranked, round));
  const actions = ready
    .flatMap((fighter) =>
      slotsOf(fighter, round, house).map((slot, index, all) => ({
        ...slot,
        fighter,
        detail: slotDetail(all, index, lastFreeAction(fighter, round)),
      })),
    )
    .sort(order)
    .map(({ fighter, rank, use, detail }) => ({
      fighter: fighter.id,
      rank,
      done: use !== undefined,
      heading: phrase("NADIR.turn.actions"),
      detail,
      step: "act",
    }));
  return [...waiting, ...declarations, ...actions];
}
