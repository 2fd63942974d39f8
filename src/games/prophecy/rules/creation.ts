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
