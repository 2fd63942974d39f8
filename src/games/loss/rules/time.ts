/** The units of time, shortest first. The end of one is also the end of all the shorter ones. */
export const PERIODS = ["action", "round", "instant", "scene", "episode", "adventure"] as const;
export type Period = (typeof PERIODS)[number];

/** Those that the GM ends with a button. */
export const CLOCK_PERIODS: readonly Period[] = ["instant", "scene", "episode", "adventure"];

/** How long a preparation can be kept. */
export const LASTING_PERIODS: readonly Period[] = ["scene", "episode", "adventure"];

export function endsWith(period: Period, ended: Period): boolean {
  return PERIODS.indexOf(period) <= PERIODS.indexOf(ended);
}
