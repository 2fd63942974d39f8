import { count, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "./actor.ts";
import { setStatus } from "./changes.ts";
import { type ActorCommand, actorCommand, type CommandType } from "./command.ts";
import type { Receipt } from "./stored.ts";

/**
 * The status effects to turn on or off when an actor's conditions go from `before` to `now`.
 * One that the scores implied neither time is left out, so that a "dead" set by the GM's hand stays.
 */
export function statusesDue(
  before: Record<string, boolean> | undefined,
  now: Record<string, boolean>,
): [status: string, on: boolean][] {
  return Object.entries(now).filter(([status, on]) => on || before?.[status] !== false);
}

/** A status that follows from the scores would come straight back: it goes when they change. */
export function isFromScores(actor: ActorState, status: string): boolean {
  return actor.conditions()[status] === true;
}

export const CLEAR_STATUS = actorCommand("clearStatus", { status: text(), name: text() }, (actor, { status, name }) => {
  if (isFromScores(actor, status)) throw new Refusal("QUATUOR.status.fromScores");
  return { label: "QUATUOR.status.cleared", note: name, changes: [setStatus(status, false)] };
});

const ROUND_END = "QUATUOR.status.roundEnd";

/** Clears the statuses that last until the end of a round. */
export const END_ROUND: CommandType<{ round: number }> = {
  name: "endRound",
  schema: { round: count(0, LIMITS.experience) },
};

export function endRoundCommand(statuses: readonly string[]): ActorCommand {
  return actorCommand(END_ROUND.name, END_ROUND.schema, (_actor, { round }) => ({
    label: ROUND_END,
    note: String(round),
    changes: statuses.map((status) => setStatus(status, false)),
  }));
}

/** What the end of this round cleared, if it is the last round that cleared anything on this actor. */
export function roundEndReceipt(actor: ActorState, round: number): Receipt | undefined {
  const last = actor.receipts.findLast(({ label, undoneBy }) => label === ROUND_END && !undoneBy);
  return last?.note === String(round) ? last : undefined;
}
