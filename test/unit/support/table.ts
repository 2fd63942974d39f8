import { allGames, gameNamed, langRoot } from "../../../src/core/data/registry.ts";
import type { ItemState } from "../../../src/core/engine/actors/actor.ts";
import { CAP_POOLS, hasOverfullPool } from "../../../src/core/engine/actors/pools.ts";
import { decisionsAmong } from "../../../src/core/engine/cards/awaited.ts";
import { cardAt, chainOf, linkCards } from "../../../src/core/engine/cards/chain.ts";
import { offersFor } from "../../../src/core/engine/cards/eligibility.ts";
import { playAutomaticSteps } from "../../../src/core/engine/play/automatic.ts";
import { phraseText, t, useTermsOf } from "../../../src/core/engine/text.ts";
import { writerFor } from "../../../src/core/engine/writes/writer.ts";
import { valueAt } from "../../../src/core/rules/json.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import { addGames } from "../../../src/core/ui/games.ts";
import { CHECKOUT } from "../../../tools/build/files.ts";
import type { Language } from "../../../tools/build/lang.ts";
import { actorDocuments, itemDocuments } from "../../../tools/build/pack-documents.ts";
import { MemoryClient } from "./client.ts";
import { type ItemSource, MemoryActor, MemoryItem, type Token } from "./documents.ts";
import { speak, TEXTS } from "./language.ts";
import { Seat } from "./seat.ts";
import { MemoryWorld, type SeatName } from "./world.ts";
import { carryOut } from "./writer.ts";

export { refusalOf, Seat } from "./seat.ts";

export interface TableSetup {
  /** House rules that differ from the defaults. */
  house?: object;
  /** The world was saved by release 1.0, and keeps the house defaults of then. */
  savedByFirstRelease?: boolean;
  language?: Language;
  /** Decides the dice that no test queues. */
  seed?: number;
}

export interface ActorSource {
  type: string;
  name?: string;
  system?: object;
  items?: ItemSource[];
  owners?: SeatName[];
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const packs = new Map<string, { actors: any[]; items: any[] }>();

function packsOf(gameId: string) {
  if (!packs.has(gameId)) {
    const context = { root: CHECKOUT, game: gameId, texts: TEXTS.fr };
    packs.set(gameId, { actors: actorDocuments(context), items: itemDocuments(context) });
  }
  return packs.get(gameId)!;
}

const slugOf = (entry): string => entry.flags.quatuor.text.replace(/.*\./, "");
const translated = (entry) => ({ ...entry, name: t(`${entry.flags.quatuor.text}.name`) });

/** A world in memory that plays one game with its real cards, dialogs and data models. */
export class Table {
  readonly world: MemoryWorld;
  readonly #random: () => number;
  #catalogue: ItemState[] | undefined;

  constructor(game: Game, { house = {}, savedByFirstRelease = false, language = "en", seed = 1 }: TableSetup) {
    if (!allGames().includes(game)) addGames([game]);
    speak(language);
    useTermsOf(() => langRoot(game));
    this.world = new MemoryWorld(game.id);
    this.world.keepsFormerDefaults = savedByFirstRelease;
    this.world.afterEdit = (uuid) => this.#capPools(uuid);
    this.#random = seededRandom(seed);
    this.setHouse(house);
  }

  #capPools(uuid: string) {
    const actor = this.world.actor(uuid);
    const writer = writerFor(this.world, uuid);
    if (!actor || !writer || !hasOverfullPool(actor)) return;
    carryOut(this.world, { op: "deed", id: this.world.newId(), actor: uuid, deed: CAP_POOLS.name, input: {} }, writer);
  }

  /** The compendium's items, as models. */
  catalogue(): ItemState[] {
    const { items } = packsOf(this.world.gameId);
    this.#catalogue ??= items.map((source) => new MemoryItem(undefined!, source).system);
    return this.#catalogue;
  }

  /** Connects a user. Join twice for two tabs. */
  join(name: SeatName): Seat {
    this.world.connected.add(name);
    return new Seat(new MemoryClient(this.world, name, this.#random, () => this.catalogue()));
  }

  /** Changes some house rules, and leaves the others as they are. */
  setHouse(rules: object) {
    const { house } = gameNamed(this.world.gameId)!;
    const changed = { ...this.world.houseRules, ...rules };
    house.check({ ...house.defaults, ...changed });
    this.world.houseRules = changed;
    for (const actor of this.world.documents.values()) actor.update({});
  }

  /** Gives its UUID. Unlike a blank character in Foundry, it gets no starting skills. */
  createActor({ type, name = "Actor", system = {}, items = [], owners = [] }: ActorSource): string {
    const uuid = `Actor.${this.world.newId()}`;
    const setup = { uuid, type, name, system, items, owners: new Set(owners) };
    this.world.documents.set(uuid, new MemoryActor(this.world, setup));
    return uuid;
  }

  /** The game's sample actors, as its compendium has them. */
  get samples(): { slug: string; type: string }[] {
    return packsOf(this.world.gameId).actors.map((entry) => ({ slug: slugOf(entry), type: entry.type }));
  }

  importActor(slug: string, owners: SeatName[] = []): string {
    const entry = packsOf(this.world.gameId).actors.find((each) => slugOf(each) === slug);
    if (!entry) throw new Error(`There is no sample actor ${slug}`);
    return this.createActor({ ...translated(entry), items: entry.items.map(translated), owners });
  }

  /** An item of the game's compendium, for `createActor` or `addItem`. */
  packItem(slug: string, system: object = {}): ItemSource {
    const entry = packsOf(this.world.gameId).items.find((each) => slugOf(each) === slug);
    if (!entry) throw new Error(`There is no compendium item ${slug}`);
    const { type, name, effects } = translated(entry);
    return { type, name, effects, system: { ...entry.system, ...system } };
  }

  /** To edit it: `update`, `addItem`, `item(ref)`, `setStatus`, `owners`, `token`. Its data model is `system`. */
  actor(uuid: string): MemoryActor {
    const actor = this.world.documents.get(uuid);
    if (!actor) throw new Error(`${uuid} is gone`);
    return actor;
  }

  /** A prepared value under `system`, such as "health.value". */
  read(uuid: string, path: string): any {
    return valueAt(this.actor(uuid).system, path);
  }

  pools(uuid: string): Record<string, number> {
    const pools = this.actor(uuid).system.pools();
    return Object.fromEntries(pools.map(({ path, value }) => [path, value]));
  }

  deleteActor(uuid: string) {
    this.world.documents.delete(uuid);
  }

  /** Gives the UUID of the token's actor: a character's own, and a copy's for an NPC unless `actorLink` is set. */
  placeToken(uuid: string, options: Partial<Token> & { actorLink?: boolean } = {}): string {
    const base = this.actor(uuid);
    const { actorLink = base.system.isCharacter, ...token } = options;
    const actor = actorLink ? base : this.#unlinkedCopy(base);
    actor.token = { name: base.name, hidden: false, metres: 0, ...token };
    return actor.uuid;
  }

  #unlinkedCopy(base: MemoryActor): MemoryActor {
    const uuid = `Scene.map.Token.${this.world.newId()}.${base.uuid}`;
    const { type, name, owners } = base;
    const items = base.items.contents.map((item) => item.source);
    const copy = new MemoryActor(this.world, { uuid, type, name, owners, items, base, system: base.system._source });
    this.world.documents.set(uuid, copy);
    return copy;
  }

  /** Adds these actors to the combat, which it creates if need be, and begins it unless `begin` is false. */
  startCombat(actors: string[], { begin = true } = {}) {
    const combat = (this.world.combat ??= { id: this.world.newId(), round: 0, active: true, combatants: [] });
    for (const actor of actors)
      combat.combatants.push({ id: this.world.newId(), actor, hidden: false, defeated: false });
    if (begin && combat.round === 0) combat.round = 1;
    return combat;
  }

  /** The tracker's rows, as the GM sees them, the defeated aside. */
  get rows() {
    const { rows, fighters, current } = this.world.fight();
    return rows.map((row) => {
      const { uuid } = fighters.find(({ id }) => id === row.fighter)!.actor;
      const { token, name } = this.actor(uuid);
      return {
        actor: uuid,
        name: token?.name ?? name,
        rank: row.rank,
        done: row.done,
        current: row === current,
        heading: row.heading ? phraseText(row.heading) : "",
        detail: row.detail ? phraseText(row.detail) : "",
      };
    });
  }

  /** A card as the engine reads it: `data`, `faces`, `moves`, `targets`, `children` and so on. */
  card(id: string): any {
    return cardAt(this.world, id);
  }

  /** Has these tabs play what needs no click on a card's chain, as they do in a browser, until nothing is left. */
  async playAutomatic(cardId: string, ...seats: Seat[]) {
    for (let played = 1; played > 0;) {
      played = 0;
      for (const { client } of seats) played += await playAutomaticSteps(client, cardId);
    }
  }

  /** Who is awaited on a card's chain, and for what. None once it is settled. */
  awaited(cardId: string): { card: string; actor: string; decision: string; offers: string[] }[] {
    const gm = this.world.user("gm")!;
    return [...linkCards(chainOf(this.world, cardId)).values()].flatMap((card) =>
      decisionsAmong(card, offersFor(this.world, card, gm)).map(({ actor, decision, offers }) => ({
        card: card.id,
        actor,
        decision,
        offers: offers.map(({ id }) => id),
      })),
    );
  }

  /** The ids of all cards, oldest first. */
  get cards(): string[] {
    return [...this.world.messages.keys()];
  }

  deleteCard(id: string) {
    this.world.messages.delete(id);
  }
}

export function createTable(game: Game, setup: TableSetup = {}): Table {
  return new Table(game, setup);
}
