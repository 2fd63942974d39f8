import type { Critical } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import type { PoolId } from "./scores.ts";

export type Points = Record<PoolId, number>;

export interface Verdict {
  /** Null for a drawn opposition. */
  success: boolean | null;
  critical: Critical;
}

const HELP_PER_LEVEL = 2;

/** What a roll returns, before each pool's maximum is applied. */
export function regain(
  verdict: Verdict,
  spent: Partial<Points>,
  house: Pick<House, "masteryRegain"> = DEFAULT_HOUSE,
): Points {
  if (spent.mastery || spent.luck || verdict.success === null) return { mastery: 0, luck: 0 };
  if (verdict.success) return { mastery: house.masteryRegain, luck: 0 };
  return { mastery: 0, luck: verdict.critical === "failure" ? 2 : 1 };
}

/** The Chance that a roll gave back is in the pool, but cannot pay for that roll. */
export function canPayLuck(shortfall: number, pool: number, regained: number): boolean {
  return shortfall > 0 && shortfall <= pool - regained;
}

/** The bonus that these NR give to an ally's next test. */
export function helpBonus(levels: number): number {
  return levels * HELP_PER_LEVEL;
}
