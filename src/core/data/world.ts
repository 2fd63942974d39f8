import type { ActorState } from "../engine/actors/actor.ts";
import { isNpc } from "../engine/actors/names.ts";
import type { CardMessage } from "../engine/cards/stored.ts";
import { knownActors } from "../engine/forms/targets.ts";
import type { FullWorld } from "../engine/game.ts";
import { SYSTEM } from "../engine/system.ts";
import { roundUnderWay } from "../engine/turns/encounters.ts";
import { placeIn } from "../engine/turns/schedule.ts";
import { actorDocument, allActorDocuments, idOf, storedHouse, userRef } from "../foundry/lookups.ts";
import { distanceBetween, tokenOf } from "../foundry/map.ts";
import { naturalFaces } from "../foundry/roll.ts";
import { numberedNameOf } from "../foundry/token-numbers.ts";
import { ActorModel, actorModelOf, actorModelsOf } from "./actor-model.ts";
import { storedCard } from "./card-model.ts";
import { indexedChain, indexedRound } from "./chat-index.ts";
import { combatsOf, encounterOf, fightIn, fightingCombatants, shownCombatants } from "./combats.ts";
import { presentActors, tokensOf } from "./nearby.ts";
import { gameOf, kindOf, playedGame } from "./registry.ts";

/** The Actor behind what the engine was given. In Foundry, every `ActorState` is a data model. */
export function documentOf(actor: ActorState): Actor {
  if (!(actor instanceof ActorModel)) throw new Error(`${actor.uuid} has no data model`);
  return actor.parent;
}

function cardMessageOf(message: ChatMessage | undefined): CardMessage | undefined {
  const stored = storedCard(message);
  const kind = message && kindOf(message.type);
  if (!stored || !kind) return undefined;
  return {
    id: idOf(message),
    kind,
    stored,
    faces: message.rolls.flatMap(naturalFaces),
    author: message.author ? userRef(message.author) : undefined,
    whisper: message.whisper.filter((id) => typeof id === "string"),
    blind: message.blind,
  };
}

/** The engine's view of Foundry's documents. It keeps nothing, so it is always up to date. */
export const foundryWorld: FullWorld = {
  actor: (uuid) => actorModelOf(actorDocument(uuid)),
  actors: () => actorModelsOf(game.actors.contents),
  allActors: () => actorModelsOf(allActorDocuments()),
  tokensOf,
  knownActors: () => knownActors({ world: foundryWorld, user: userRef(game.user), nearbyActors: presentActors }),
  tokenName(actor) {
    const document = documentOf(actor);
    const token = tokenOf(document);
    if (token) return numberedNameOf(token);
    return isNpc(actor) ? document.prototypeToken.name : "";
  },
  isTokenHidden(actor) {
    if (tokenOf(documentOf(actor))?.hidden) return true;
    return shownCombatants().some((fighter) => fighter.hidden && fighter.actor?.uuid === actor.uuid);
  },
  distance: distanceBetween,

  users: () => game.users.contents.map(userRef),
  user(id) {
    const user = game.users.get(id);
    return user && userRef(user);
  },
  activeGm: () => (game.users.activeGM ? userRef(game.users.activeGM) : undefined),
  owns({ id, isGM }, uuid) {
    if (isGM) return true;
    const user = game.users.get(id);
    return user !== undefined && actorDocument(uuid)?.testUserPermission(user, "OWNER") === true;
  },

  encountersOf: (uuid) => combatsOf(uuid).map(encounterOf),
  fightOf(uuid, when = roundUnderWay(foundryWorld, uuid)) {
    const combat = when && game.combats.get(when.combat);
    const turns = playedGame()?.turns;
    return combat && turns && placeIn(foundryWorld, turns, fightIn(foundryWorld, combat, when), uuid);
  },
  isDefeated: (uuid) => fightingCombatants().some(({ actor, isDefeated }) => isDefeated && actor?.uuid === uuid),
  hasCombat: (id) => game.combats.has(id),

  house: storedHouse,
  get showsNpcScores() {
    return game.settings.get(SYSTEM, "showNpcScores");
  },
  get autoNpcs() {
    return game.settings.get(SYSTEM, "autoNpcs");
  },

  message: (id) => cardMessageOf(game.messages.get(id)),
  messagesFrom(root) {
    const chain = indexedChain(root).flatMap((message) => cardMessageOf(message) ?? []);
    return chain.filter(({ id, stored }) => id === root || stored.root === root);
  },
  messagesOfRound(when) {
    const cards = indexedRound(when).flatMap((message) => cardMessageOf(message) ?? []);
    return cards.filter(({ stored }) => stored.combat === when.combat && stored.round === when.round);
  },
  kindOf,
  gameOf,
  playedGame,
};
