import { isParty } from "../engine/party/party.ts";
import { actorDocument } from "../foundry/lookups.ts";
import { sceneTokens } from "../foundry/map.ts";
import { type ActorModel, actorModelsOf } from "./actor-model.ts";
import { fightingCombatants, shownCombatants } from "./combats.ts";
import { gameOf, playedGame } from "./registry.ts";

function ofPlayedGame(actors: readonly ActorModel[]): ActorModel[] {
  const played = playedGame();
  return played ? actors.filter(({ type }) => gameOf(type) === played) : [];
}

export function targetedActors(): ActorModel[] {
  return actorModelsOf([...game.user.targets].map((token) => token.actor)).filter((actor) => !isParty(actor));
}

/** The played game's actors: on the map or in the fight, then the directory's that have no token. */
export function presentActors(): ActorModel[] {
  const placed = [...sceneTokens(), ...shownCombatants()];
  const placedIds = new Set(placed.map(({ actorId }) => actorId));
  const unplaced = game.actors.filter(
    (actor) => !placedIds.has(actor.id) && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED")),
  );
  return ofPlayedGame(actorModelsOf([...placed.map(({ actor }) => actor), ...unplaced]));
}

/** The same, with those that the user has targeted first. */
export function nearbyActors(): ActorModel[] {
  return [...ofPlayedGame(targetedActors()), ...presentActors()];
}

/** The unlinked tokens of a directory actor, in the fight or else on the map. None if it stands there itself. */
export function tokensOf(uuid: string): ActorModel[] {
  const base = actorDocument(uuid);
  if (!base || base.isToken) return [];
  const places: (Combatant | TokenDocument)[][] = [fightingCombatants(), sceneTokens()];
  for (const placed of places) {
    const actors: (Actor | null)[] = placed.filter(({ actorId }) => actorId === base.id).map(({ actor }) => actor);
    if (actors.includes(base)) return [];
    if (actors.length > 0) return actorModelsOf([...new Set(actors)]);
  }
  return [];
}
