import { phrase, type Phrase } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/sum.ts";
import type { House } from "./house.ts";
import type { Points } from "./pools.ts";

export const AGES = ["child", "adolescent", "adult", "elder", "venerable"] as const;
export type Age = (typeof AGES)[number];

/** P18: the base of each pool, and the points to split between them. */
export const AGE_POOLS: Record<Age, Points & { split: number }> = {
  child: { luck: 4, mastery: 0, split: 3 },
  adolescent: { luck: 2, mastery: 0, split: 4 },
  adult: { luck: 0, mastery: 0, split: 6 },
  elder: { luck: 0, mastery: 2, split: 4 },
  venerable: { luck: 0, mastery: 4, split: 3 },
};

export interface Draft {
  age: Age;
  /** The maximum of each pool. */
  pools: Points;
  attributes: readonly number[];
  characteristics: readonly number[];
  skills: readonly number[];
}

export interface Tally {
  spent: number;
  /** Null when neither the rules nor the GM set one. */
  budget: number | null;
  warnings: Phrase[];
}

export type Tallies = Record<"pools" | "attributes" | "characteristics" | "skills", Tally>;

function tally(scores: readonly number[], budget: number, warnings: Phrase[] = []): Tally {
  return { spent: sum(scores), budget: budget || null, warnings };
}

/** P2, P18: the counters of a new character, and what is out of bounds. Nothing here blocks. */
export function tallyCreation(draft: Draft, house: House): Tallies {
  const { mastery, luck, split } = AGE_POOLS[draft.age];
  const added = [draft.pools.mastery - mastery, draft.pools.luck - luck];
  const belowBase = added.some((points) => points < 0);
  const offScale = draft.characteristics.some((score) => score < 1 || score > 10);
  return {
    pools: tally(added, split, belowBase ? [phrase("PROPHECY.creation.belowBase", { mastery, luck })] : []),
    attributes: tally(draft.attributes, house.attributeBudget),
    characteristics: tally(
      draft.characteristics,
      house.characteristicBudget,
      offScale ? [phrase("PROPHECY.creation.offScale")] : [],
    ),
    skills: tally(draft.skills, house.skillBudget),
  };
}
