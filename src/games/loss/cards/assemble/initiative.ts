import { bonusesFor, type Draft, draftOf } from "../../../../core/engine/index.ts";
import type { LossActor } from "../actor.ts";
import { INITIATIVE_SUBJECT } from "../subjects.ts";
import { INITIATIVE, type InitiativeData } from "../types.ts";

export function initiativeData(actor: LossActor, ticked: readonly string[]): InitiativeData {
  return { parts: actor.initiativeScore.parts, bonuses: bonusesFor(actor, INITIATIVE_SUBJECT, ticked) };
}

export function assembleInitiative(actor: LossActor, ticked: readonly string[] = []): Draft {
  return draftOf(INITIATIVE, initiativeData(actor, ticked));
}
