import { type ActorModel, actorModelsOf } from "../../data/actor-model.ts";
import { foundryWorld } from "../../data/world.ts";
import { isOfPlayedGame } from "../../engine/game.ts";
import { createQueue } from "../../engine/queue.ts";
import { SYSTEM } from "../../engine/system.ts";
import { compareNames } from "../../engine/text.ts";
import { idOf } from "../../foundry/lookups.ts";
import { Refusal } from "../../rules/refusal.ts";

/** The world's characters of the game being played, by name. */
export function party(): ActorModel[] {
  return actorModelsOf(game.actors.contents)
    .filter((actor) => actor.isCharacter && isOfPlayedGame(foundryWorld, actor.type))
    .sort((a, b) => compareNames(a.name, b.name));
}

export function isPresent(actor: Actor): boolean {
  return !game.settings.get(SYSTEM, "absent").includes(idOf(actor));
}

const inTurn = createQueue();

/** Ticks are stored one after the other, since each rewrites the whole list. */
export function setPresent(actor: Actor, present: boolean): Promise<unknown> {
  return inTurn(() => {
    const others = game.settings.get(SYSTEM, "absent").filter((id) => id !== actor.id && game.actors.has(id));
    return game.settings.set(SYSTEM, "absent", present ? others : [...others, idOf(actor)]);
  });
}

/** Whom group actions reach tonight. */
export function presentParty(): ActorModel[] {
  const present = party().filter(({ parent }) => isPresent(parent));
  if (present.length === 0) throw new Refusal("QUATUOR.refuse.nobody");
  return present;
}
