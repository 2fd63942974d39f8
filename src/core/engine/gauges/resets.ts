/** What one of the GM's clock buttons does to gauges. */
import { periodsEndedBy } from "../active-effects/endings.ts";
import type { EffectRules } from "../active-effects/rules.ts";
import { actorRef } from "../actors/names.ts";
import type { ActorRef, ActorState } from "../actors/actor.ts";
import { type Change, REFILL } from "../actors/changes.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import type { World } from "../world.ts";
import { type Gauge, gaugePath } from "./gauge.ts";
import { poolOfGauge } from "./pools.ts";

/** The gauges of one actor that time fills or empties. */
export interface Reset {
  changes: Change[];
  /** One for each gauge that moves. The others only have their books closed. */
  facts: Phrase[];
}

export function resetOf(actor: ActorState, isDue: (gauge: Gauge) => boolean): Reset {
  const reset: Reset = { changes: [], facts: [] };
  for (const gauge of actor.gauges.filter(isDue)) {
    const pool = poolOfGauge(actor, gauge);
    if (!pool) continue;
    const { drains, name } = gauge;
    reset.changes.push({ op: "add", path: gaugePath(gauge), by: drains ? -REFILL : REFILL, loose: true });
    if (pool.value === (drains ? 0 : pool.max)) continue;
    reset.facts.push(phrase(drains ? "QUATUOR.gauge.emptied" : "QUATUOR.gauge.filled", { name }));
  }
  return reset;
}

/** As with effects, the button reaches every actor of the world. */
export function resetsAt(world: World, rules: EffectRules | undefined, button: string): (ActorRef & Reset)[] {
  const periods = periodsEndedBy(rules, button);
  return world.allActors().flatMap((actor) => {
    const reset = resetOf(actor, ({ period }) => periods.includes(period));
    return reset.changes.length > 0 ? { ...actorRef(world, actor), ...reset } : [];
  });
}
