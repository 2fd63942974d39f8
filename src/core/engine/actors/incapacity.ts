import { type Phrase, phrase } from "../../rules/refusal.ts";
import type { ActorState } from "./actor.ts";

/** Why an actor can neither roll nor spend, with the cause named. */
export function whyCannotAct(actor: ActorState | undefined): Phrase | undefined {
  const cause = actor?.incapacity();
  return actor && cause ? phrase("QUATUOR.refuse.cannotAct", { name: actor.name, cause }) : undefined;
}

/** By its scores, or marked so by the GM. */
export function isDead(actor: ActorState): boolean {
  return actor.statuses.has("dead") || actor.conditions().dead === true;
}
