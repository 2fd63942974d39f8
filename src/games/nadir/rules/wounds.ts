import { type Phrase, phrase, sum } from "../../../core/rules/index.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { WORST_TRAIT } from "./traits.ts";

/** Wound levels by state. A healed level is no longer counted. */
export interface Wounds {
  open: number;
  /** Still open after a failed Endurance test. */
  tested: number;
  compensated: number;
}

export const WOUND_STATES = ["open", "tested", "compensated"] as const;

export function woundCapacity(vigueur: number): number {
  return Math.max(0, WORST_TRAIT - vigueur);
}

export function levelsTaken({ open, tested, compensated }: Wounds): number {
  return open + tested + compensated;
}

export function uncompensatedLevels({ open, tested }: Wounds): number {
  return open + tested;
}

/** The levels that can still be taken, as a token's bar shows them. */
export function healthOf(wounds: Wounds, capacity: number): { value: number; max: number } {
  const max = Math.max(0, capacity);
  return { value: Math.max(0, max - levelsTaken(wounds)), max };
}

export function succumbs(wounds: Wounds, capacity: number): boolean {
  return levelsTaken(wounds) > capacity;
}

export function withOpenLevels(wounds: Wounds, levels: number): Wounds {
  return { ...wounds, open: wounds.open + levels };
}

/** What uncompensated levels take off every roll. Levels past the end of the table cost its last value. */
export function woundPenalty(levels: number, table: readonly number[] = DEFAULT_HOUSE.woundPenalties): number {
  const listed = sum(table.slice(0, levels));
  return listed + Math.max(0, levels - table.length) * (table.at(-1) ?? 0);
}

export function whyNoCompensation(wounds: Wounds, house: House): Phrase | null {
  if (wounds.open > 0 || (house.enduranceRetries && wounds.tested > 0)) return null;
  return phrase(wounds.tested > 0 ? "NADIR.refuse.alreadyTested" : "NADIR.refuse.noOpenWound");
}

/** The state of the level that the next Endurance test is for. */
export function levelToCompensate(wounds: Wounds): "open" | "tested" {
  return wounds.open > 0 ? "open" : "tested";
}

/** Heals the levels that hinder first. */
export function heal(wounds: Wounds, levels: number): Wounds {
  const healed = { ...wounds };
  let left = levels;
  for (const state of ["tested", "open", "compensated"] as const) {
    const taken = Math.min(left, healed[state]);
    healed[state] -= taken;
    left -= taken;
  }
  return healed;
}

export function canReopen({ tested, compensated }: Wounds): boolean {
  return tested + compensated > 0;
}

/** The Argyle ends every compensation: each level is open again, and may be tested again. */
export function reopen(wounds: Wounds): Wounds {
  return { open: levelsTaken(wounds), tested: 0, compensated: 0 };
}
