/** When one turn ends and the next begins, for Foundry's turn events. */
import type { ActorState } from "../actors/actor.ts";
import type { Fight } from "./fight.ts";
import { lastAction } from "./schedule.ts";

export interface Turn {
  round: number;
  /** Blank while it is nobody's turn. */
  fighter: string;
  /** Tells apart the turns of one fighter in a round. */
  key: string;
  /** The time of the round's latest action when the turn began; 0 before any. */
  playedAt: number;
}

export const BEFORE_THE_FIGHT: Turn = { round: 0, fighter: "", key: "", playedAt: 0 };

/** `actors` are all of the combat's, the defeated included. */
export function turnOf(fight: Fight, actors: readonly ActorState[]): Turn {
  const { round, rows, current } = fight;
  const playedAt = Math.max(0, ...actors.map((actor) => lastAction(actor, fight)?.time ?? 0));
  // The lead changes hands as initiatives come in, and none of those is a turn.
  const isRolling = playedAt === 0 && rows.some(({ rank }) => rank === null);
  if (!current || isRolling) return { round, fighter: "", key: "", playedAt };
  const played = rows.filter(({ fighter, done }) => done && fighter === current.fighter).length;
  return { round, fighter: current.fighter, key: [current.step, current.rank, played].join("/"), playedAt };
}

export function isSameTurn(first: Turn, second: Turn): boolean {
  return first.round === second.round && first.fighter === second.fighter && first.key === second.key;
}

/** Whether play went on from one turn to another. A step back does not, nor does a change to a fighter's own rank. */
export function isAdvance(from: Turn, to: Turn, fight: Fight): boolean {
  if (from.round !== to.round) return to.round > from.round;
  if (from.fighter === to.fighter) return to.playedAt > from.playedAt;
  const hasLeft = from.fighter !== "" && !fight.fighters.some(({ id }) => id === from.fighter);
  return hasLeft || to.playedAt >= from.playedAt;
}
