import { type ActorRef, castPower, checkPower, type World } from "../../../../core/engine/index.ts";
import { refuseIf } from "../../../../core/rules/index.ts";
import type { NadirActor } from "../actor.ts";
import { assembleRoll, type RollValues } from "./test.ts";
import type { Heritage } from "../items.ts";
import { playedAction, roundStateOf, whyNotPlayed } from "../fight/round-state.ts";
import type { ActorThreshold } from "../thresholds.ts";
import type { PowerData } from "../types.ts";

export interface PowerValues extends RollValues {
  overlap: boolean;
}

/** `threshold` is that of the Héritage's test. */
export function assemblePower(
  world: World,
  actor: NadirActor,
  heritage: Heritage,
  threshold: ActorThreshold,
  values: PowerValues,
  targets: readonly ActorRef[],
): PowerData {
  const played = playedAction(roundStateOf(world, actor.uuid), "power", values.overlap, heritage.actions);
  refuseIf(whyNotPlayed(world, actor.uuid, played));
  const power = castPower(heritage, 0);
  for (const each of power) checkPower(actor, each, targets);
  return { ...assembleRoll(world, actor, threshold, values), ...played, power };
}
