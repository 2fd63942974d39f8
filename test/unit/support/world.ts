import { gameNamed, gameOf, kindOf } from "../../../src/core/data/registry.ts";
import type { ActorState } from "../../../src/core/engine/actors/actor.ts";
import { isHidden } from "../../../src/core/engine/actors/names.ts";
import type { CardMessage } from "../../../src/core/engine/cards/stored.ts";
import { type FullWorld, isOfPlayedGame } from "../../../src/core/engine/game.ts";
import type { Fight } from "../../../src/core/engine/turns/fight.ts";
import { combatRound, fighterOf, placeIn, scheduleFight } from "../../../src/core/engine/turns/schedule.ts";
import type { UserRef } from "../../../src/core/engine/world.ts";
import type { HouseRules } from "../../../src/core/rules/house.ts";
import type { MemoryActor } from "./documents.ts";

export const SEATS = ["gm", "gm2", "player1", "player2", "player3", "player4", "player5"] as const;
export type SeatName = (typeof SEATS)[number];

/** The side of a square of the map, as `system.json` sets it. */
const GRID_METRES = 1;

export interface Combatant {
  id: string;
  /** Its actor's UUID. */
  actor: string;
  hidden: boolean;
  defeated: boolean;
}

export interface Combat {
  id: string;
  /** 0 until it begins. */
  round: number;
  combatants: Combatant[];
}

/** A World held in memory, with one map and at most one combat. A user's id is their seat's name. */
export class MemoryWorld implements FullWorld {
  readonly documents = new Map<string, MemoryActor>();
  /** The chat, oldest first. */
  readonly messages = new Map<string, CardMessage>();
  readonly connected = new Set<string>();
  combat: Combat | undefined;
  /** The played game's house rules, where they differ from the defaults. */
  houseRules: object = {};
  showsNpcScores = false;
  /** How many requests the writer has accepted. */
  requestsCarriedOut = 0;
  readonly kindOf = kindOf;
  readonly gameOf = gameOf;
  #ids = 0;
  #time = 0;

  constructor(public gameId: string) {}

  newId(): string {
    this.#ids += 1;
    // In letters, so that no id can be taken for a secret number.
    const letters = String(this.#ids).replace(/\d/g, (digit) => "abcdefghij"[digit]);
    return letters.padStart(16, "X");
  }

  now(): number {
    this.#time += 1;
    return this.#time;
  }

  playedGame() {
    return gameNamed(this.gameId);
  }

  actor(uuid: string): ActorState | undefined {
    return this.documents.get(uuid)?.system;
  }

  actors(): ActorState[] {
    return [...this.documents.values()].filter(({ base }) => !base).map(({ system }) => system);
  }

  /** Every client shares this world, so it names all that a player could and no hidden NPC. */
  knownActors(): ActorState[] {
    const documents = [...this.documents.values()];
    const named = documents.filter((actor) => actor.token || !documents.some(({ base }) => base === actor));
    return named.map(({ system }) => system).filter((actor) => !isHidden(this, actor));
  }

  tokenName({ uuid }: ActorState): string {
    return this.documents.get(uuid)?.token?.name ?? "";
  }

  isTokenHidden({ uuid }: ActorState): boolean {
    return this.documents.get(uuid)?.token?.hidden === true || this.combatantOf(uuid)?.hidden === true;
  }

  distance(from: string, to: string) {
    const start = this.documents.get(from)?.token;
    const end = this.documents.get(to)?.token;
    if (!start || !end) return undefined;
    const metres = Math.abs(start.metres - end.metres);
    return { metres, adjacent: metres < 1.5 * GRID_METRES };
  }

  users(): UserRef[] {
    return SEATS.map((id) => this.#userNamed(id));
  }

  user(id: string): UserRef | undefined {
    return SEATS.includes(id as SeatName) ? this.#userNamed(id) : undefined;
  }

  #userNamed(id: string): UserRef {
    return { id, name: id, isGM: id.startsWith("gm"), active: this.connected.has(id) };
  }

  activeGm(): UserRef | undefined {
    return this.users().find(({ isGM, active }) => isGM && active);
  }

  owns(user: UserRef, uuid: string): boolean {
    return user.isGM || this.documents.get(uuid)?.owners.has(user.id) === true;
  }

  combatantOf(uuid: string): Combatant | undefined {
    return this.documents.has(uuid) ? this.combat?.combatants.find(({ actor }) => actor === uuid) : undefined;
  }

  fight(): Fight {
    if (!this.combat) throw new Error("There is no combat");
    const { id: combatId, round, combatants } = this.combat;
    const standing = combatants.flatMap(({ id, actor: uuid, defeated }) => {
      const actor = this.documents.get(uuid);
      if (!actor || defeated || actor.statuses.has("dead") || !isOfPlayedGame(this, actor.type)) return [];
      return fighterOf(id, actor.system, combatId, actor.base?.system);
    });
    return scheduleFight(this, this.playedGame()?.turns, combatRound(combatId, round), standing);
  }

  roundOf(uuid: string) {
    return this.combat && this.combatantOf(uuid) ? combatRound(this.combat.id, this.combat.round) : undefined;
  }

  fightOf(uuid: string) {
    const turns = this.playedGame()?.turns;
    return turns && this.combatantOf(uuid) ? placeIn(this, turns, this.fight(), uuid) : undefined;
  }

  hasCombat(id: string): boolean {
    return this.combat?.id === id;
  }

  house<House extends object>(rules: HouseRules<House>): House {
    const isPlayed = rules.setting === this.playedGame()?.house.setting;
    return { ...rules.defaults, ...(isPlayed && this.houseRules) };
  }

  message(id: string): CardMessage | undefined {
    return this.messages.get(id);
  }

  messagesFrom(root: string): CardMessage[] {
    return [...this.messages.values()].filter(({ id, stored }) => id === root || stored.root === root);
  }
}
