/** What heals on an actor, how fast, and how far along it is. */
import type { Pace } from "../../rules/recovery.ts";
import { sum } from "../../rules/sum.ts";
import { DAYS_CLOCK } from "../active-effects/endings.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Receipt } from "../actors/stored.ts";
import { poolOfGauge } from "../gauges/pools.ts";
import { paceOf, type RestRates } from "./rates.ts";
import type { DaysRules, Track } from "./rules.ts";

export interface PacedTrack extends Track {
  /** Undefined while the table has no rate for it. */
  pace: Pace | undefined;
}

export function gameTracks(
  actor: ActorState,
  rules: DaysRules,
  { rates }: RestRates,
  hasOption: boolean,
): PacedTrack[] {
  return rules.tracksOf(actor, hasOption).map((track) => {
    const spec = rules.rates.find(({ id }) => id === track.rate);
    return { ...track, pace: spec && paceOf(spec, rates[spec.id]) };
  });
}

/** The gauges that move by so much a day. */
export function gaugeTracks(actor: ActorState): PacedTrack[] {
  return actor.gauges.flatMap((gauge): PacedTrack[] => {
    const { id, name: label, period, drains, perDay } = gauge;
    const pool = period === DAYS_CLOCK && perDay > 0 ? poolOfGauge(actor, gauge) : undefined;
    if (!pool) return [];
    const { path, value, max = value } = pool;
    const harm = drains ? value : Math.max(max - value, 0);
    const pace = { amount: perDay, days: [1] };
    return [{ id, rate: "", label, harm, paths: [path], direction: drains ? -1 : 1, pace }];
  });
}

export function restedPath({ id }: Track): string {
  return `restedDays.${id}`;
}

function healedBy({ done }: Receipt, { paths, direction }: Track): number {
  const moves = done.map((change) =>
    change.op === "add" && !change.item && paths.includes(change.path) ? change.by : 0,
  );
  return direction * sum(moves);
}

/** Reads the log back to the last rest. */
function wasWholeSinceRest(actor: ActorState, track: Track): boolean {
  let { harm } = track;
  for (const receipt of actor.receipts.filter(({ undoneBy }) => !undoneBy).toReversed()) {
    const isRest = receipt.done.some((change) => "path" in change && change.path === restedPath(track));
    if (harm <= 0 || isRest) break;
    harm += healedBy(receipt, track);
  }
  return harm <= 0;
}

/** The days spent on a wound that was then healed by other means do not count for the next. */
export function daysRested(actor: ActorState, track: Track): number {
  return wasWholeSinceRest(actor, track) ? 0 : Number(actor.storedAt(restedPath(track)));
}
