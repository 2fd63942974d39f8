/** What using a power, or any other item, takes of a fighter's round. */
import { type ActorState, type ItemState, signed, type TurnCost, type World } from "../../../core/engine/index.ts";
import { type Phrase, phrase, refuseIf } from "../../../core/rules/index.ts";
import { declarationOf } from "../rules/round.ts";
import { HERITAGE, type Heritage } from "./items.ts";
import { actionMarks, playedAction, roundStateOf, whyNotPlayed } from "./fight/round-state.ts";

export function turnCost(world: World, { uuid }: ActorState, item: ItemState): TurnCost | undefined {
  const state = roundStateOf(world, uuid);
  if (!state) return undefined;
  const action = HERITAGE.is(item) ? "power" : "other";
  const played = playedAction(state, action, false, HERITAGE.is(item) ? item.actions : undefined);
  refuseIf(whyNotPlayed(world, uuid, played));
  return { actions: played.cost, changes: actionMarks(state.fight, action, played) };
}

/** Only a declaration moves the rank, so a slow or a quick power that had none says so. */
export function rankNotices(world: World, uuid: string, { rank }: Heritage): Phrase[] {
  const place = world.fightOf(uuid);
  if (!place || rank === 0 || declarationOf(place.fighter, place.fight.round)?.value) return [];
  return [phrase("NADIR.warn.undeclared", { rank: signed(rank) })];
}
