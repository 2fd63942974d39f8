import type { Pool } from "./actor.ts";

/**
 * A pool's value once its maximum is edited: a full pool stays full, and none is left above its maximum.
 * Undefined when it need not move.
 */
export function valueUnderMaximum({ value, max }: Pool, newMax: number): number | undefined {
  if (max === undefined || newMax === max) return undefined;
  return value >= max || value > newMax ? newMax : undefined;
}

/**
 * The status effects to turn on or off when an actor's conditions go from `before` to `now`.
 * One that the scores implied neither time is left out, so that a "dead" set by the GM's hand stays.
 */
export function statusesDue(
  before: Record<string, boolean> | undefined,
  now: Record<string, boolean>,
): [status: string, on: boolean][] {
  return Object.entries(now).filter(([status, on]) => on || before?.[status] !== false);
}
