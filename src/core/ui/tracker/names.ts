import { actorModelOf } from "../../data/actor-model.ts";
import { publicName } from "../../engine/actors/names.ts";
import { idOf } from "../../foundry/lookups.ts";
import { numberedNamesOn } from "../../foundry/token-numbers.ts";
import { client } from "../client.ts";

/** Each combatant's public name, by id. Asking for each token's would read its whole scene every time. */
export function namesIn(combat: Combat): Map<string, string> {
  const scenes = new Set(combat.combatants.contents.flatMap(({ actor }) => actor?.token?.parent ?? []));
  const tokenNames = new Map([...scenes].flatMap((scene) => [...numberedNamesOn(scene)]));
  function nameOf({ actor, name }: Combatant): string {
    const model = actorModelOf(actor);
    const tokenName = actor?.token && tokenNames.get(actor.token);
    return tokenName ?? (model ? publicName(client.world, model) : (name ?? ""));
  }
  return new Map(combat.combatants.map((combatant) => [idOf(combatant), nameOf(combatant)]));
}
