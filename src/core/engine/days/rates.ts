/** The table's speeds of healing. No game's summary gives one, so each is blank until the GM types it. */
import { group, integer, keyed, list, optional } from "../../rules/fields.ts";
import { type HouseRules, tableRules } from "../../rules/house.ts";
import type { Pace } from "../../rules/recovery.ts";
import type { RateSpec } from "./rules.ts";

/** Each scale reads its own part. */
export interface Rate {
  points: number | null;
  days: number | null;
  daysByLevel: number[];
}

export interface RestRates {
  rates: Record<string, Rate>;
  /** The days that a healer's success is worth. */
  careDays: number | null;
}

export function restRules(gameId: string): HouseRules<RestRates> {
  const rate = group<Rate>({ points: optional(0), days: optional(1), daysByLevel: list(integer(1, 1)) });
  return tableRules(gameId, "Rest", { rates: keyed(rate), careDays: optional(1) });
}

export function blankRate({ scale }: RateSpec): Rate {
  return { points: null, days: scale === "points" ? 1 : null, daysByLevel: [] };
}

/** Undefined while the GM has not set it. */
export function paceOf({ scale }: RateSpec, rate: Rate | undefined): Pace | undefined {
  if (!rate) return undefined;
  const { points, days, daysByLevel } = rate;
  switch (scale) {
    case "points":
      return points === null ? undefined : { amount: points, days: [days ?? 1] };
    case "boxes":
      return days === null ? undefined : { amount: 1, days: [days] };
    case "levels":
      return daysByLevel.length === 0 ? undefined : { amount: 1, days: daysByLevel };
  }
}
