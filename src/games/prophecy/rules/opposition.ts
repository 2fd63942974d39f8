import type { Critical } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { levelsOf, penaltyOf, requireLuck, rollOf, type Effort } from "./test.ts";

export interface Side extends Effort {
  faces: readonly number[];
  /** Chance spent: 0, or exactly what draws. */
  luck?: number;
}

export interface SideOutcome {
  /** Maluses and the unskilled 5 are already taken off. */
  total: number;
  /** Null on a draw. */
  success: boolean | null;
  levels: number;
  critical: Critical;
  /** The Chance that takes this side to a draw; 0 when it needs none or nothing can save it. */
  shortfall: number;
}

interface Score {
  total: number;
  critical: Critical;
  /** A critical failure that loses whatever the totals. */
  doomed: boolean;
  luck?: number;
}

function scoreOf(side: Side, house: Pick<House, "fumbleFails">): Score {
  const { total, critical } = rollOf(side, side.faces);
  const doomed = critical === "failure" && house.fumbleFails;
  return { total: total - penaltyOf(side), critical, doomed, luck: side.luck };
}

/** Null on a draw. */
function wins(own: Score, other: Score, margin: number): boolean | null {
  if (own.doomed && other.doomed) return null;
  if (own.doomed || other.doomed) return other.doomed;
  return margin === 0 ? null : margin > 0;
}

function sideOutcome(own: Score, other: Score): SideOutcome {
  const fumbled = own.doomed || other.doomed;
  const shortfall = fumbled ? 0 : Math.max(other.total - own.total, 0);
  const total = own.total + requireLuck(own.luck, shortfall);
  const margin = total - other.total - (other.luck ?? 0);
  const success = wins(own, other, margin);
  return {
    total,
    success,
    levels: success ? levelsOf(margin) : 0,
    critical: own.critical,
    shortfall,
  };
}

/** An active opposition: the higher total wins, with NR from the difference. */
export function oppose(
  first: Side,
  second: Side,
  house: Pick<House, "fumbleFails"> = DEFAULT_HOUSE,
): [SideOutcome, SideOutcome] {
  const one = scoreOf(first, house);
  const two = scoreOf(second, house);
  return [sideOutcome(one, two), sideOutcome(two, one)];
}
