/** The cards behind the GM's buttons for the passing of time. */
import { actorRef, type ActorState, type Draft, draftOf, isHidden, type World } from "../../../core/engine/index.ts";
import { PASSING_STATUSES } from "../rules/statuses.ts";
import type { Period } from "../rules/time.ts";
import { ACTOR, MAJOR_ACTOR } from "./actor.ts";
import { type Complication, COMPLICATIONS, TIME } from "./types.ts";

/** Whether time changes anything for this NPC. */
function isConcerned(actor: ActorState): boolean {
  if (!ACTOR.is(actor) || actor.isCharacter) return false;
  if (actor.bank.length > 0 || PASSING_STATUSES.some((status) => actor.statuses.has(status))) return true;
  return MAJOR_ACTOR.is(actor) && (actor.isDying || actor.reserves().some(({ value, max }) => value < max));
}

/** Ends a period for the party, and for the NPCs among `others` that it changes anything for. */
export function assembleTime(
  world: World,
  period: Period,
  party: readonly ActorState[],
  others: readonly ActorState[],
): Draft {
  const actors = [...party, ...others.filter(isConcerned)];
  const dying = actors.filter((actor) => MAJOR_ACTOR.is(actor) && actor.isDying && !isHidden(world, actor));
  const targets = actors.map((actor) => actorRef(world, actor));
  return draftOf(TIME, { period, dying: dying.map(({ uuid }) => uuid) }, { targets, mode: "public" });
}

function complicationsOf(actor: ActorState): Complication[] {
  if (!ACTOR.is(actor)) return [];
  const due = actor.bank.filter(({ use }) => use === "complication");
  return due.map(({ id, source, count }) => ({ id, actor: actor.uuid, name: actor.name, source, count }));
}

export function assembleComplications(party: readonly ActorState[]): Draft {
  return draftOf(COMPLICATIONS, { entries: party.flatMap(complicationsOf) }, { mode: "unseen" });
}
