import type { Critical } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { levelsOf, requireLuck, rollOf, standingOf, type Effort } from "./test.ts";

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
  doomed: boolean;
  luck?: number;
}

function scoreOf(side: Side, house: Pick<House, "fumbleFails">): Score {
  const { total, critical } = rollOf(side, side.faces);
  const doomed = critical === "failure" && house.fumbleFails;
  return { total: total - standingOf(side).penalty, critical, doomed, luck: side.luck };
}

function outcomeOf(own: Score, other: Score): SideOutcome {
  const fumbled = own.doomed || other.doomed;
  const shortfall = fumbled ? 0 : Math.max(other.total - own.total, 0);
  const total = own.total + requireLuck(own.luck, shortfall);
  const margin = total - other.total - (other.luck ?? 0);
  const lead = fumbled ? Number(other.doomed) - Number(own.doomed) : margin;
  return {
    total,
    success: lead === 0 ? null : lead > 0,
    levels: lead > 0 ? levelsOf(margin) : 0,
    critical: own.critical,
    shortfall,
  };
}

/** P12: an active opposition. */
export function oppose(
  first: Side,
  second: Side,
  house: Pick<House, "fumbleFails"> = DEFAULT_HOUSE,
): [SideOutcome, SideOutcome] {
  const one = scoreOf(first, house);
  const two = scoreOf(second, house);
  return [outcomeOf(one, two), outcomeOf(two, one)];
}
