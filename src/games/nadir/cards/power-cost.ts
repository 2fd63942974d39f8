/** What using a power, or any other item, takes of a fighter's round. */
import type { ActorState, ItemState, TurnCost, World } from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { HERITAGE } from "./items.ts";
import { actionMarks, playedAction, roundStateOf, whyNotPlayed } from "./round-state.ts";

export function turnCost(world: World, { uuid }: ActorState, item: ItemState): TurnCost | undefined {
  const state = roundStateOf(world, uuid);
  if (!state) return undefined;
  const action = HERITAGE.is(item) ? "power" : "other";
  const played = playedAction(state, action, false, HERITAGE.is(item) ? item.actions : undefined);
  refuseIf(whyNotPlayed(world, uuid, played));
  return { actions: played.cost, changes: actionMarks(state.fight, action, played) };
}
