import type { ActorState } from "../../engine/actors/actor.ts";
import { gaugePoolsOf } from "../../engine/gauges/pools.ts";
import { type PoolView, poolView } from "../sheets/tools.ts";

/** For the `q/core/gauges` partial, which draws nothing when there is none. Its buttons run the core's actions. */
export function gaugeViews(actor: ActorState, editable: boolean): PoolView[] {
  return gaugePoolsOf(actor).map((pool) => poolView(pool, editable));
}
