import type { Data } from "../../shared/objects.ts";
import { session } from "../base/state.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { ActiveEffect } from "./effect.ts";

export interface History {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

async function announce(event: string, combat: Combat, combatants: Combatant[], context: Data): Promise<void> {
  if (session.generation >= 14) await ActiveEffect.registry.refresh(event, { ...context, combat });
  const name = `token${event.charAt(0).toUpperCase()}${event.slice(1)}`;
  for (const combatant of combatants) {
    const { token } = combatant;
    for (const region of token?.regions ?? [])
      void region._triggerEvent(name, { ...context, token, combatant, combat });
  }
}

/** Events follow the index in `turns`: a move backwards has none, and a jump has them for everyone in between. */
export async function triggerTurnEvents(combat: Combat, previous: History, current: History): Promise<void> {
  const { turns } = combat;
  const place = ({ round, turn }: History): number => (round < 1 ? -1 : (round - 1) * turns.length + (turn ?? 0));
  const [from, to] = [place(previous), place(current)];
  const contextAt = (step: number): { round: number; turn: number; skipped: boolean } => ({
    round: Math.floor(step / turns.length) + 1,
    turn: step % turns.length,
    skipped: step !== from && step !== to,
  });
  for (let step = from; step < to; step += 1) {
    const [left, entered] = [contextAt(step), contextAt(step + 1)];
    const [prior, next] = [turns[left.turn], turns[entered.turn]];
    if (step >= 0 && prior) {
      await combat._onEndTurn(prior, left);
      await announce("turnEnd", combat, [prior], left);
    }
    if (step >= 0 && entered.turn === 0) {
      await combat._onEndRound(left);
      await announce("roundEnd", combat, turns, left);
    }
    if (entered.turn === 0) {
      await combat._onStartRound(entered);
      await announce("roundStart", combat, turns, entered);
    }
    if (!next) continue;
    await combat._onStartTurn(next, entered);
    if (next.token) await combat._clearMovementHistoryOnStartTurn(next, entered);
    await announce("turnStart", combat, [next], entered);
  }
}
