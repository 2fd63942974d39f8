import { count, flag, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isCountdownOf, roundEndChanges } from "../active-effects/endings.ts";
import type { CombatRound } from "../turns/fight.ts";
import type { ActorState } from "./actor.ts";
import { type AppliedChange, type Change, setStatus } from "./changes.ts";
import { type ActorCommand, actorCommand, type CommandType } from "./command.ts";
import type { Receipt } from "./stored.ts";

/**
 * The status effects to turn on or off for an actor whose conditions are `now`. Only those that the scores implied
 * `before` are turned off, so that a "dead" set by the GM's hand stays.
 */
export function statusesDue(
  before: Record<string, boolean> | undefined,
  now: Record<string, boolean>,
): [status: string, on: boolean][] {
  return Object.entries(now).filter(([status, on]) => on || before?.[status] === true);
}

/** A status that follows from the scores would come straight back: it goes when they change. */
export function isFromScores(actor: ActorState, status: string): boolean {
  return actor.conditions()[status] === true;
}

export const CLEAR_STATUS = actorCommand("clearStatus", { status: text(), name: text() }, (actor, { status, name }) => {
  if (isFromScores(actor, status)) throw new Refusal("QUATUOR.status.fromScores");
  return { label: "QUATUOR.status.cleared", note: name, changes: [setStatus(status, false)] };
});

/** Clears the statuses that last until the end of a round, and counts effects down. */
export const END_ROUND: CommandType<CombatRound & { isFightOver: boolean }> = {
  name: "endRound",
  schema: { combat: text(), round: count(0, LIMITS.experience), isFightOver: flag() },
};

export function endRoundCommand(statuses: readonly string[]): ActorCommand {
  return actorCommand(END_ROUND.name, END_ROUND.schema, (actor, { isFightOver, ...endedWith }) => ({
    label: "QUATUOR.status.roundEnd",
    note: String(endedWith.round),
    changes: [
      ...statuses.map((status): Change => ({ op: "status", status, on: false, endedWith })),
      ...roundEndChanges(actor, endedWith, isFightOver),
    ],
  }));
}

/** What the end of this round cleared on an actor. */
export function roundEndReceipt(actor: ActorState, { combat, round }: CombatRound): Receipt | undefined {
  const isOfRound = (applied: AppliedChange): boolean =>
    isCountdownOf(applied, { combat, round }) ||
    (applied.op === "status" && applied.endedWith?.combat === combat && applied.endedWith.round === round);
  return actor.receipts.findLast(({ undoneBy, done }) => !undoneBy && done.some(isOfRound));
}
