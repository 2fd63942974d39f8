import type { NadirActor } from "./actor.ts";
import type { InitiativeData } from "./types.ts";

export function assembleInitiative(actor: NadirActor): InitiativeData {
  return { rank: actor.rank.parts };
}
