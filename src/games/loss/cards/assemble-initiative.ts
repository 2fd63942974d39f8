import { type Draft, draftOf } from "../../../core/engine/index.ts";
import type { LossActor } from "./actor.ts";
import { INITIATIVE } from "./types.ts";

export function assembleInitiative(actor: LossActor): Draft {
  return draftOf(INITIATIVE, { parts: actor.initiative.parts });
}
