import { modelOf } from "../data/actor-model.ts";
import { sceneTokens, tokenOf } from "../foundry/lookups.ts";
import { isActiveType } from "../registry.ts";
import type { Party } from "./types.ts";

/** Whether the GM hides this NPC from the players, on the map or in the tracker. */
export function isHidden(actor: Actor): boolean {
  if (modelOf(actor)?.isCharacter) return false;
  const isHiddenFighter = game.combat?.combatants.some((other) => other.hidden && other.actor?.uuid === actor.uuid);
  return tokenOf(actor)?.hidden === true || isHiddenFighter === true;
}

/** The name that the table knows an actor by: its token's. */
export function publicName(actor: Actor): string {
  const tokenName = tokenOf(actor)?.name ?? (modelOf(actor)?.isCharacter ? "" : actor.prototypeToken.name);
  return tokenName || actor.name;
}

export function partyOf(actor: Actor): Party {
  return { uuid: actor.uuid, name: isHidden(actor) ? "QUATUOR.card.unknown" : publicName(actor) };
}

export function targetedActors(): Actor[] {
  return [...game.user.targets].flatMap((token) => token.actor ?? []);
}

/** The actors that this user can name: those in the fight or on the map, then the world's, for play without one. */
export function knownActors(): Actor[] {
  const placed = [...(game.combat?.combatants.contents ?? []), ...sceneTokens()];
  const tokenSources = new Set(placed.map(({ actorId }) => actorId));
  const unplaced = game.actors.filter(
    (actor) => !tokenSources.has(actor.id) && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED")),
  );
  const actors = [...targetedActors(), ...placed.flatMap(({ actor }) => actor ?? []), ...unplaced];
  const known = actors.filter((actor) => isActiveType(actor.type) && (game.user.isGM || !isHidden(actor)));
  return [...new Map(known.map((actor) => [actor.uuid, actor])).values()];
}
