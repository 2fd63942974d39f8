import { folded } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { clamp, type Part, sumOf } from "../../rules/sum.ts";
import type { ActorState, Pool } from "../actors/actor.ts";
import { type Gauge, gaugePath, isGaugePath } from "./gauge.ts";

/** `added` is what effects add to its maximum. */
export function gaugePool(gauge: Gauge, value: number, added: readonly Part[]): Pool {
  const { name: label } = gauge;
  const maxParts = [{ label, value: gauge.max }, ...added];
  const pool = { path: gaugePath(gauge), label, value, max: clamp(sumOf(maxParts), 0, LIMITS.score), isReserve: true };
  return added.length > 0 ? { ...pool, maxParts } : pool;
}

export function gaugePoolsOf(actor: ActorState): Pool[] {
  return actor.pools().filter(({ path }) => isGaugePath(path));
}

export function poolOfGauge(actor: ActorState, gauge: Gauge): Pool | undefined {
  return actor.pools().find(({ path }) => path === gaugePath(gauge));
}

/** Case and accents aside. A name made of signs folds to nothing, and is taken as it is. */
export function isSameName(first: string, second: string): boolean {
  return first === second || (folded(first) !== "" && folded(first) === folded(second));
}

/** A macro names a pool by its path, or a gauge by its name. */
export function poolPathFor(actor: ActorState, pathOrName: string): string {
  if (actor.pools().some(({ path }) => path === pathOrName)) return pathOrName;
  return gaugePoolsOf(actor).find(({ label }) => isSameName(label, pathOrName))?.path ?? pathOrName;
}
