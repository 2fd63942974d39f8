/** The cards behind the GM's buttons for the passing of time. */
import { actorRef, type ActorState, type Draft, draftOf, type World } from "../../../../core/engine/index.ts";
import { lapsesAt } from "../../rules/bank.ts";
import { statusesEndingWith } from "../../rules/statuses.ts";
import { endsWith, type Period } from "../../rules/time.ts";
import { ACTOR, type LossActor, MAJOR_ACTOR } from "../actor.ts";
import { testsFromSheet } from "../fight/consciousness.ts";
import { type Complication, COMPLICATIONS, TIME } from "../types.ts";

/** Every NPC and token, on whatever scene. */
function npcsOf(world: World): LossActor[] {
  return world.allActors().flatMap((actor) => (ACTOR.is(actor) && !actor.isCharacter ? [actor] : []));
}

/** Whether the end of this period changes anything for an actor. */
function isConcerned(actor: LossActor, ended: Period): boolean {
  if (actor.bank.some(({ lapses }) => lapsesAt(lapses, ended))) return true;
  if (statusesEndingWith(ended).some((status) => actor.statuses.has(status))) return true;
  if (!MAJOR_ACTOR.is(actor)) return false;
  const hasSpent = actor.reserves().some(({ path, value, max }) => path !== "distress" && value < max);
  return actor.isDying || (hasSpent && endsWith("episode", ended));
}

/** Ends a period for the party, and for the NPCs that it changes anything for. */
export function assembleTime(world: World, period: Period, party: readonly ActorState[]): Draft {
  const actors = [...party, ...npcsOf(world).filter((npc) => isConcerned(npc, period))];
  const dying = actors.flatMap((actor) => (MAJOR_ACTOR.is(actor) && actor.isDying ? [actor] : []));
  const data = {
    period,
    dying: dying.map(({ uuid }) => uuid),
    earlierTests: dying.flatMap((actor) => testsFromSheet(actor)),
    endsStun: true,
  };
  return draftOf(TIME, data, { targets: actors.map((actor) => actorRef(world, actor)), mode: "public" });
}

function complicationsOf(actor: ActorState): Complication[] {
  if (!ACTOR.is(actor)) return [];
  const due = actor.bank.filter(({ use }) => use === "complication");
  return due.map(({ id, source, count }) => ({ id, actor: actor.uuid, name: actor.name, source, count }));
}

/** Only this card strikes a complication, so it lists those of the absent too. */
export function assembleComplications(world: World): Draft {
  return draftOf(COMPLICATIONS, { entries: world.allActors().flatMap(complicationsOf) }, { mode: "unseen" });
}
