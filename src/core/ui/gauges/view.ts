import type { ActorState } from "../../engine/actors/actor.ts";
import { gaugePoolsOf } from "../../engine/gauges/pools.ts";
import { poolView } from "../sheets/pool-view.ts";
import type { PoolView } from "../sheets/views.ts";

/** For the `q/core/gauges` partial, which draws nothing when there is none. Its buttons run the core's actions. */
export function gaugeViews(actor: ActorState, editable: boolean): PoolView[] {
  return gaugePoolsOf(actor).map((pool) => poolView(pool, editable));
}
