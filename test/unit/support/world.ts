import { gameNamed, gameOf, kindOf } from "../../../src/core/data/registry.ts";
import type { ActorState } from "../../../src/core/engine/actors/actor.ts";
import { isHidden } from "../../../src/core/engine/actors/names.ts";
import { numberedName } from "../../../src/core/engine/actors/namesakes.ts";
import type { CardMessage } from "../../../src/core/engine/cards/stored.ts";
import { type FullWorld, isOfPlayedGame } from "../../../src/core/engine/game.ts";
import { roundUnderWay } from "../../../src/core/engine/turns/encounters.ts";
import type { CombatRound, Encounter, Fight } from "../../../src/core/engine/turns/fight.ts";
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
  /** It is the one that the tracker shows. */
  active: boolean;
  combatants: Combatant[];
}

/** A World held in memory, with one map and at most one combat. A user's id is their seat's name. */
export class MemoryWorld implements FullWorld {
  readonly documents = new Map<string, MemoryActor>();
  /** The chat, oldest first. */
  readonly messages = new Map<string, CardMessage>();
  readonly connected = new Set<string>();
  /** The UUID of the actor assigned to each user that has one. */
  readonly characters: Record<string, string> = {};
  combat: Combat | undefined;
  /** Whether release 1.0 saved this world, so that it plays with the house defaults of then. */
  keepsFormerDefaults = false;
  /** The played game's house rules, where they differ from the defaults. */
  houseRules: object = {};
  /** What the GM has typed for the campaign, by setting: see `tableRules`. */
  readonly settings: Record<string, object> = {};
  showsNpcScores = false;
  autoNpcs = false;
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

  allActors(): ActorState[] {
    return [...this.documents.values()].map(({ system }) => system);
  }

  tokensOf(uuid: string): ActorState[] {
    const own = [...this.documents.values()].filter((actor) => (actor.base ?? actor).uuid === uuid);
    const fighting = own.filter((actor) => roundUnderWay(this, actor.uuid));
    const placed = fighting.length > 0 ? fighting : own.filter(({ token }) => token);
    return placed.every(({ base }) => base) ? placed.map(({ system }) => system) : [];
  }

  /** Every client shares this world, so it names all that a player could and no hidden NPC. */
  knownActors(): ActorState[] {
    const documents = [...this.documents.values()];
    const named = documents.filter((actor) => actor.token || !documents.some(({ base }) => base === actor));
    return named.map(({ system }) => system).filter((actor) => !isHidden(this, actor));
  }

  tokenName({ uuid }: ActorState): string {
    const name = this.documents.get(uuid)?.token?.name;
    if (!name) return "";
    const namesakes = [...this.documents.values()]
      .filter(({ token }) => token?.name === name)
      .map(({ system }) => ({ id: system.uuid, isHidden: this.isTokenHidden(system) }));
    return numberedName(name, uuid, namesakes, false);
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
    return SEATS.map((id) => this.userNamed(id));
  }

  user(id: string): UserRef | undefined {
    return SEATS.includes(id as SeatName) ? this.userNamed(id) : undefined;
  }

  private userNamed(id: string): UserRef {
    return {
      id,
      name: id,
      isGM: id.startsWith("gm"),
      active: this.connected.has(id),
      character: this.characters[id] ?? "",
    };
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

  fight(round = this.combat?.round ?? 0): Fight {
    if (!this.combat) throw new Error("There is no combat");
    const { id: combatId, combatants } = this.combat;
    const standing = combatants.flatMap(({ id, actor: uuid, defeated }) => {
      const actor = this.documents.get(uuid);
      if (!actor || defeated || actor.statuses.has("dead") || !isOfPlayedGame(this, actor.type)) return [];
      return fighterOf(id, actor.system, combatId, actor.base?.system);
    });
    return scheduleFight(this, this.playedGame()?.turns, combatRound(combatId, round), standing);
  }

  encountersOf(uuid: string): Encounter[] {
    if (!this.combat || !this.combatantOf(uuid)) return [];
    const { id, round, active } = this.combat;
    return [{ ...combatRound(id, round), isActive: active, isStarted: round > 0 }];
  }

  fightOf(uuid: string, when = roundUnderWay(this, uuid)) {
    const turns = this.playedGame()?.turns;
    if (!turns || !when || !this.hasCombat(when.combat) || !this.combatantOf(uuid)) return undefined;
    return placeIn(this, turns, this.fight(when.round), uuid);
  }

  isDefeated(uuid: string): boolean {
    return roundUnderWay(this, uuid) !== undefined && this.combatantOf(uuid)?.defeated === true;
  }

  /** Called after each change to an actor. The table has it cap the actor's pools, as `sync/` does. */
  afterEdit: (uuid: string) => void = () => {};

  hasCombat(id: string): boolean {
    return this.combat?.id === id;
  }

  house<House extends object>(rules: HouseRules<House>): House {
    const isPlayed = rules.setting === this.playedGame()?.house.setting;
    const typed = isPlayed ? this.houseRules : this.settings[rules.setting];
    return { ...rules.defaults, ...(this.keepsFormerDefaults && rules.former), ...typed };
  }

  message(id: string): CardMessage | undefined {
    return this.messages.get(id);
  }

  messagesFrom(root: string): CardMessage[] {
    return [...this.messages.values()].filter(({ id, stored }) => id === root || stored.root === root);
  }

  messagesOfRound({ combat, round }: CombatRound): CardMessage[] {
    return [...this.messages.values()].filter(({ stored }) => stored.combat === combat && stored.round === round);
  }
}
