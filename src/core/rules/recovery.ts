/** What days of rest heal. Days that are not enough are kept, so that two rests come to the same as one as long. */

export interface Pace {
  /** What one step heals. */
  amount: number;
  /** The days that a step takes with a harm of 1, of 2 and so on. The last holds for any harm beyond. */
  days: readonly number[];
}

export interface Convalescence {
  /** What is left to heal. */
  harm: number;
  /** The days already spent on the next step. */
  rested: number;
}

export function daysOfStep({ days }: Pace, harm: number): number {
  return days[Math.min(harm, days.length) - 1] ?? Infinity;
}

/** Someone who is whole keeps no days in hand for the next wound. */
export function afterRest(pace: Pace, before: Convalescence, days: number): Convalescence {
  let { harm } = before;
  if (pace.amount <= 0) return { harm, rested: 0 };
  let rested = before.rested + days;
  while (harm > 0 && rested >= daysOfStep(pace, harm)) {
    rested -= daysOfStep(pace, harm);
    harm = Math.max(harm - pace.amount, 0);
  }
  return { harm, rested: harm > 0 ? rested : 0 };
}
