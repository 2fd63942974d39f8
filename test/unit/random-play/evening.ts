import { isSkill } from "../../../src/core/engine/actors/skills.ts";
import type { Fight } from "../../../src/core/engine/turns/fight.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import type { MemoryActor } from "../support/documents.ts";
import { createTable, type Seat, type Table } from "../support/table.ts";
import type { SeatName } from "../support/world.ts";
import type { Chance } from "./chance.ts";
import { giveCharms } from "./enchanting.ts";
import { setRatesAndGauges } from "./resting.ts";
import { fillAtRandom } from "./typing.ts";

const GMS: SeatName[] = ["gm", "gm2"];
export const PLAYERS: SeatName[] = ["player1", "player2", "player3"];

/** Turns some of the game's options on or off. Its numbers stay, since the sample actors were made for them. */
function houseAtRandom({ house }: Game, chance: Chance): object {
  const rules = {};
  for (const [name, field] of Object.entries<any>(house.fields)) {
    if (field.kind === "flag") rules[name] = chance.happens(0.5);
    if (field.kind === "choice") rules[name] = chance.pick(Object.keys(field.choices));
  }
  return rules;
}

/** Every draw of an attack asks for the order of play, which is slow. In a run, only these few things can change it. */
function rememberFight(evening: Evening) {
  const { world } = evening;
  const schedule = world.fight.bind(world);
  const byRound = new Map<number, Fight>();
  let lastState = "";
  world.fight = (round = world.combat!.round) => {
    const state = [world.requestsCarriedOut, world.documents.size, world.combat?.id, evening.renamings].join();
    if (state !== lastState) byRound.clear();
    lastState = state;
    if (!byRound.has(round)) byRound.set(round, schedule(round));
    return byRound.get(round)!;
  };
}

/** A skill that the table wrote itself has a name and no slug. */
function makeSomeSkillsByHand(actor: MemoryActor, chance: Chance) {
  for (const item of actor.items) {
    if (isSkill(item.system) && chance.happens(0.3)) item.write({ slug: "" });
  }
  actor.update({});
}

/** A fresh table: two GMs, three players, and the game's sample actors in one fight. */
export class Evening {
  readonly table: Table;
  readonly seats: Seat[];
  /** Each actor's pools as the evening began, by UUID. */
  readonly startingPools = new Map<string, Record<string, number>>();
  renamings = 0;

  constructor(
    readonly game: Game,
    readonly chance: Chance,
  ) {
    this.table = createTable(game, {
      seed: chance.between(1, 2 ** 30),
      language: chance.pick(["en", "fr"] as const),
      house: chance.happens(0.3) ? {} : houseAtRandom(game, chance),
    });
    this.world.autoNpcs = chance.happens(0.5);
    this.seats = [...GMS, ...PLAYERS].map((name) => this.table.join(name));
    for (const { client } of this.seats) client.onDialog = async (state) => fillAtRandom(state, chance);
    setRatesAndGauges(this.table, game, chance);
    const fighters = this.#placeCast();
    this.table.startCombat(fighters);
    rememberFight(this);
    for (const uuid of fighters) this.startingPools.set(uuid, this.table.pools(uuid));
  }

  /** The first character has two owners. The first NPC has three unlinked tokens, one of them hidden. */
  #placeCast(): string[] {
    const { table } = this;
    const actors = table.samples.map(({ slug }) => table.actor(table.importActor(slug)));
    for (const actor of actors) makeSomeSkillsByHand(actor, this.chance);
    for (const actor of actors) giveCharms(this.game, actor, this.chance);
    const heroes = actors.filter(({ system }) => system.isCharacter);
    const foes = actors.filter(({ system }) => !system.isCharacter);
    for (const [index, hero] of heroes.entries()) hero.owners.add(PLAYERS[index % PLAYERS.length]);
    heroes[0].owners.add("player2");
    const placed = [...actors, foes[0]].map(({ uuid }) =>
      table.placeToken(uuid, { metres: this.chance.between(0, 3) }),
    );
    return [...placed, table.placeToken(foes[0].uuid, { hidden: true })];
  }

  get world() {
    return this.table.world;
  }

  get connectedSeats(): Seat[] {
    return this.seats.filter(({ client }) => this.world.connected.has(client.userId));
  }

  /** The actors that have a token. */
  get cast(): MemoryActor[] {
    return [...this.world.documents.values()].filter(({ token }) => token);
  }

  castOf({ client: { user } }: Seat): MemoryActor[] {
    return this.cast.filter(({ uuid }) => this.world.owns(user, uuid));
  }
}

/** What happens to the table between moves, in this order. None of it counts as a move. */
export const UPSETS: ((evening: Evening) => unknown)[] = [
  function activeGmLeaves({ world }) {
    world.connected.delete("gm");
  },
  function cardIsDeleted({ table, chance }) {
    table.deleteCard(chance.pick(table.cards.slice(-4)));
  },
  function charactersAreShared({ world, cast, chance }) {
    const heroes = cast.filter(({ system }) => system.isCharacter);
    const areAssigned = chance.happens(0.5);
    for (const [index, player] of PLAYERS.entries()) {
      for (const hero of heroes) hero.owners.add(player);
      if (areAssigned) world.characters[player] = heroes[index]?.uuid ?? "";
    }
  },
  function lastGmLeaves({ world }) {
    world.connected.delete("gm2");
  },
  function gmsComeBack({ world }) {
    for (const name of GMS) world.connected.add(name);
  },
  function tokenIsDeleted({ table, cast, chance }) {
    table.deleteActor(chance.pick(cast.filter(({ base }) => base)).uuid);
  },
  function chatIsCleared({ table }) {
    for (const card of table.cards) table.deleteCard(card);
  },
  function characterIsDeleted({ table, cast }) {
    table.deleteActor(cast.findLast(({ system }) => system.isCharacter)!.uuid);
  },
  function fightStartsAnew({ table, world, cast }) {
    world.combat = undefined;
    table.startCombat(cast.map(({ uuid }) => uuid));
  },
];
