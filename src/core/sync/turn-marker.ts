import { actorsIn, fightIn } from "../data/combats.ts";
import { foundryWorld } from "../data/world.ts";
import { createQueue } from "../engine/queue.ts";
import { SYSTEM } from "../engine/system.ts";
import { BEFORE_THE_FIGHT, isAdvance, isSameTurn, type Turn, turnOf } from "../engine/turns/turn-changes.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { valueAt } from "../rules/json.ts";
import { isNewerWorld } from "./format-guard.ts";

const FLAG = `flags.${SYSTEM}.turn`;

/** Rides on the options of the update that records a turn, and so reaches every client. */
export interface TurnChange {
  from: Turn;
  to: Turn;
  isAdvance: boolean;
}

export function turnChangeIn(options: object): TurnChange | undefined {
  return valueAt(options, `${SYSTEM}.turnChange`) as TurnChange | undefined;
}

function recordedTurn(combat: Combat): Turn {
  // A fight that release 1.0 saved has no record, and its round began long ago.
  const unrecorded = combat.round > 1 ? { ...BEFORE_THE_FIGHT, round: combat.round } : BEFORE_THE_FIGHT;
  return (valueAt(combat, FLAG) as Turn | undefined) ?? unrecorded;
}

async function syncTurnMarker(combat: Combat): Promise<void> {
  const fight = fightIn(foundryWorld, combat);
  const index = combat.started ? combat.turns.findIndex(({ id }) => id === fight.current?.fighter) : -1;
  const turn = index < 0 ? null : index;
  const from = recordedTurn(combat);
  const to = combat.started ? turnOf(fight, actorsIn(combat)) : BEFORE_THE_FIGHT;
  if (!isSameTurn(from, to)) {
    const turnChange: TurnChange = { from, to, isAdvance: isAdvance(from, to, fight) };
    const options: object = { [SYSTEM]: { turnChange } };
    const changes: object = { turn, [FLAG]: to };
    await combat.update(changes, options);
  } else if (turn !== combat.turn) {
    await combat.update({ turn });
  }
}

async function syncAll(): Promise<void> {
  if (isNewerWorld() || !game.user.isActiveGM) return;
  const begun = game.combats.filter((combat) => combat.started || recordedTurn(combat).round > 0);
  if (begun.length === 0 || !(await isLeadingTab())) return;
  for (const combat of begun) if (combat.id && game.combats.has(combat.id)) await syncTurnMarker(combat);
}

const inTurn = createQueue();

/** Foundry's turn marker and End Turn button read `combat.turn`, so the active GM keeps it on the current row. */
export function syncTurnMarkers(): Promise<void> {
  return inTurn(syncAll).catch(console.warn);
}
