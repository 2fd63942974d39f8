import { sceneTokens } from "../foundry/map.ts";
import { type ActorModel, actorModelsOf } from "./actor-model.ts";
import { gameOf, playedGame } from "./registry.ts";

export function targetedActors(): ActorModel[] {
  return actorModelsOf([...game.user.targets].map((token) => token.actor));
}

/** The played game's actors: targeted, in the fight or on the map, then the directory's that have no token. */
export function nearbyActors(): ActorModel[] {
  const placed = [...(game.combat?.combatants.contents ?? []), ...sceneTokens()];
  const placedIds = new Set(placed.map(({ actorId }) => actorId));
  const unplaced = game.actors.filter(
    (actor) => !placedIds.has(actor.id) && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED")),
  );
  const actors = [...targetedActors(), ...actorModelsOf([...placed.map(({ actor }) => actor), ...unplaced])];
  const played = playedGame();
  return played ? actors.filter(({ type }) => gameOf(type) === played) : [];
}
