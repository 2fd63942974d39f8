import { isParty } from "../engine/party/party.ts";
import { ActorModel } from "./actor-model.ts";
import type { SubType } from "./game.ts";

/** What the characters share. It has no scores, and stores only what every actor does. */
class PartyModel extends ActorModel {
  /** What lies in the stash works on nobody. */
  override applyEffects(): void {
    super.applyEffects();
    this.effects = [];
  }
}

export const PARTY: SubType<PartyModel> = { model: PartyModel, icon: "icon:open-treasure-chest" };

export function partyDocument(): Actor | undefined {
  return game.actors.find(isParty);
}
