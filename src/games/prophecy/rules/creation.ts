import { phrase, type Phrase, sum } from "../../../core/rules/index.ts";
import type { House } from "./house.ts";
import type { Points } from "./pools.ts";
import type { PoolId } from "./scores.ts";

export const AGES = ["child", "adolescent", "adult", "elder", "venerable"] as const;
export type Age = (typeof AGES)[number];

/** The base of each pool, and the points to split between them. */
export const AGE_POOLS: Record<Age, Points & { split: number }> = {
  child: { luck: 4, mastery: 0, split: 3 },
  adolescent: { luck: 2, mastery: 0, split: 4 },
  adult: { luck: 0, mastery: 0, split: 6 },
  elder: { luck: 0, mastery: 2, split: 4 },
  venerable: { luck: 0, mastery: 4, split: 3 },
};

/** A pool's maximum once the age changes: the new base, and the points that were already split into it. */
export function poolAtAge(pool: PoolId, max: number, from: Age, to: Age): number {
  return AGE_POOLS[to][pool] + Math.max(max - AGE_POOLS[from][pool], 0);
}

/** What a player has entered for a new character. */
export interface CreationScores {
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
  return { spent: sum(scores), budget: budget === 0 ? null : budget, warnings };
}

/** The counters of a new character, and what is out of bounds. Nothing here blocks. */
export function tallyCreation(scores: CreationScores, house: House): Tallies {
  const { mastery, luck, split } = AGE_POOLS[scores.age];
  const added = [scores.pools.mastery - mastery, scores.pools.luck - luck];
  const belowBase = added.some((points) => points < 0);
  const offScale = scores.characteristics.some((score) => score < 1 || score > 10);
  return {
    pools: tally(added, split, belowBase ? [phrase("PROPHECY.creation.belowBase", { mastery, luck })] : []),
    attributes: tally(scores.attributes, house.attributeBudget),
    characteristics: tally(
      scores.characteristics,
      house.characteristicBudget,
      offScale ? [phrase("PROPHECY.creation.offScale")] : [],
    ),
    skills: tally(scores.skills, house.skillBudget),
  };
}
