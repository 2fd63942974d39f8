import { type ActorModel, modelOf } from "../data/actor-model.ts";
import { idOf } from "../foundry/lookups.ts";
import { SYSTEM } from "../foundry/system.ts";
import { isActiveType } from "../registry.ts";
import { Refusal } from "../rules/refusal.ts";

/** The world's characters of the game being played, by name. */
export function party(): ActorModel[] {
  return game.actors
    .filter((actor) => isActiveType(actor.type))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .flatMap((actor) => modelOf(actor) ?? [])
    .filter((model) => model.isCharacter);
}

export function isPresent(actor: Actor): boolean {
  return !game.settings.get(SYSTEM, "absent").includes(idOf(actor));
}

let ticking: Promise<unknown> = Promise.resolve();

/** Ticks are stored one after the other, since each rewrites the whole list. */
export function setPresent(actor: Actor, present: boolean): Promise<unknown> {
  const store = (): Promise<unknown> => {
    const others = game.settings.get(SYSTEM, "absent").filter((id) => id !== actor.id && game.actors.has(id));
    return game.settings.set(SYSTEM, "absent", present ? others : [...others, idOf(actor)]);
  };
  return (ticking = ticking.then(store, store));
}

/** Whom group actions reach tonight. */
export function presentParty(): Actor[] {
  const present = party()
    .map((model) => model.parent)
    .filter(isPresent);
  if (present.length === 0) throw new Refusal("QUATUOR.refuse.nobody");
  return present;
}
