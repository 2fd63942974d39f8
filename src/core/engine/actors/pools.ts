import type { ActorState, Pool } from "./actor.ts";
import { actorCommand } from "./command.ts";
import type { CappedPool, Receipt } from "./stored.ts";

export interface PoolAfterEdit {
  value: number;
  /** What to remember, when the pool now looks full only because its maximum came down. */
  capped: CappedPool | undefined;
}

/**
 * A pool once its maximum is edited: a full one stays full, and none is left above its maximum.
 * Several edits in a row come to the same as the last one alone, so that lowering and raising a score refills nothing.
 */
export function poolAfterEdit(pool: Pool & { max: number }, newMax: number, capped?: CappedPool): PoolAfterEdit {
  const isUntouchedSince = capped !== undefined && pool.value === Math.min(capped.value, pool.max);
  const { path, value, max } = isUntouchedSince ? capped : pool;
  if (value >= max) return { value: newMax, capped: undefined };
  return value < newMax ? { value, capped: undefined } : { value: newMax, capped: { path, value, max } };
}

/** A pool's maximum among those of `maximaAfter`, where it may be below 0. */
export function maximumIn(maxima: Record<string, number>, { path, max = 0 }: Pool): number {
  return Math.max(maxima[path] ?? max, Math.min(max, 0));
}

function excessOf({ value, max, isReserve }: Pool): number {
  return isReserve && max !== undefined ? Math.max(value - Math.max(max, 0), 0) : 0;
}

export function hasOverfullPool(actor: ActorState): boolean {
  return actor.pools().some((pool) => excessOf(pool) > 0);
}

const CAPPED = "QUATUOR.adjust.capped";

/** The capping of reserves that this receipt brought about, by giving or taking an effect or an item. */
export function cappingAfter(receipt: Receipt, log: readonly Receipt[]): Receipt | undefined {
  const next = log[log.indexOf(receipt) + 1];
  const isCause = receipt.done.some((applied) => "list" in applied);
  return isCause && next?.label === CAPPED && !next.undoneBy ? next : undefined;
}

/** Brings reserves back to a maximum that an item, an effect, an adjustment or a house rule has lowered. */
export const CAP_POOLS = actorCommand("capPools", {}, (actor) => ({
  label: CAPPED,
  changes: actor.pools().map((pool) => ({ op: "add", path: pool.path, by: -excessOf(pool) })),
}));
