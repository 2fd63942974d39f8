import type { HouseRules } from "../rules/house.ts";
import { Refusal } from "../rules/refusal.ts";
import type { ActorState } from "./actors/actor.ts";
import type { CombatRound, Encounter, FightPlace } from "./turns/fight.ts";

export interface UserRef {
  id: string;
  name: string;
  isGM: boolean;
  /** Connected now. */
  active: boolean;
  /** The UUID of the actor assigned to them; blank for none. */
  character: string;
}

export interface Distance {
  metres: number;
  /** One grid step apart, diagonals included. */
  adjacent: boolean;
}

/** What a card or a command may know of a game. */
export interface GameFacts {
  id: string;
  /** The coins that its rules name, from the lowest. Each is a stem in `lang/`, with `name`, `one` and `other`. */
  coins?: readonly string[];
}

/** All that the engine and the games' cards may read of the table, as it is now. It has no way to write. */
export interface World {
  /** The world or token actor at a UUID, unless it is gone. */
  actor(uuid: string): ActorState | undefined;
  /** The actors of the directory; those of unlinked tokens are not among them. */
  actors(): ActorState[];
  /** The same, and those of the unlinked tokens of every scene. */
  allActors(): ActorState[];
  /** The unlinked tokens that stand for a directory actor: those in a fight under way, else those on the map. */
  tokensOf(uuid: string): ActorState[];
  /** The actors that the user of this client can name in a menu, tokens' included, in an order that stays put. */
  knownActors(): ActorState[];
  /** The numbered name of the actor's token or, for an NPC with none on the map, on its prototype token. Else blank. */
  tokenName(actor: ActorState): string;
  /** Whether the GM hides the actor's token on the map, or its row in the tracker. */
  isTokenHidden(actor: ActorState): boolean;
  /** Undefined unless both actors have a token on the map. */
  distance(from: string, to: string): Distance | undefined;

  users(): UserRef[];
  user(id: string): UserRef | undefined;
  /** The one connected GM whom all clients agree on. */
  activeGm(): UserRef | undefined;
  /** A GM owns every actor, even one that is gone. */
  owns(user: UserRef, uuid: string): boolean;

  /** Every combat that an actor is in, defeated or not. */
  encountersOf(uuid: string): Encounter[];
  /** By default in the encounter under way; a card's world looks at the card's round. Undefined once defeated. */
  fightOf(uuid: string, when?: CombatRound): FightPlace | undefined;
  /** Marked so in the tracker of a fight under way. */
  isDefeated(uuid: string): boolean;
  hasCombat(id: string): boolean;

  /** The game that an Actor, Item or ChatMessage sub-type belongs to. */
  gameOf(type: string): GameFacts | undefined;
  /** The game that this world plays, once the GM has picked one. */
  playedGame(): GameFacts | undefined;
  /** What this world plays with. A card keeps the values it used, so read this when declaring, not when viewing. */
  house<House extends object>(rules: HouseRules<House>): House;
  readonly showsNpcScores: boolean;
  /** Whether NPCs answer by themselves. */
  readonly autoNpcs: boolean;
}

/** A compendium's actors are not in the World, though their sheets open. */
function whyAbsent(uuid: string): string | undefined {
  return uuid.startsWith("Compendium.") ? "QUATUOR.compendium.refused" : undefined;
}

export function requireActor(world: World, uuid: string): ActorState {
  const actor = world.actor(uuid);
  if (!actor) throw new Refusal(whyAbsent(uuid) ?? "QUATUOR.refuse.gone");
  return actor;
}

export function requireOwner(world: World, user: UserRef, uuid: string): void {
  if (!world.owns(user, uuid)) throw new Refusal(whyAbsent(uuid) ?? "QUATUOR.refuse.notYours");
}
