import type { NadirActor } from "../actor.ts";
import { rankBonuses } from "../fight/rank.ts";
import type { InitiativeData } from "../types.ts";

export function assembleInitiative(actor: NadirActor, ticked: readonly string[] = []): InitiativeData {
  const { kept, ...bonuses } = rankBonuses(actor, ticked);
  return { rank: actor.rankWith(ticked).parts, bonuses, kept };
}
