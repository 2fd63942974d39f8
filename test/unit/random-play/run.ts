import assert from "node:assert/strict";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import type { MemoryActor } from "../support/documents.ts";
import type { Seat } from "../support/table.ts";
import type { MemoryWorld } from "../support/world.ts";
import { type Action, chooseAction } from "./actions.ts";
import { Audit, type Written } from "./audit.ts";
import { Chance } from "./chance.ts";
import { Evening, UPSETS } from "./evening.ts";

/** After this many moves the table is set anew, with other house rules and a whole cast. */
const MOVES_AN_EVENING = 500;
const MOVES_BETWEEN_UPSETS = 55;
const CARDS_KEPT = 16;
const MOST_TRIES_A_MOVE = 200;
/** Moves that take something back, or that cannot be taken back themselves. */
const NOT_UNDONE = ["undo", "cancel", "reveal", "log undo", "previous turn", "next turn"];

export class Tally {
  moves = 0;
  refused = 0;
  recorded = 0;
  doubleClicks = 0;
  undosCompared = 0;
  /** Accepted moves by kind. */
  readonly made: Record<string, number> = {};
  /** By the name of each button that was open. */
  readonly buttons: Record<string, { clicked: number; accepted: number }> = {};

  count({ kind, button }: Action, isAccepted: boolean) {
    if (isAccepted) {
      this.moves += 1;
      this.made[kind] = (this.made[kind] ?? 0) + 1;
    } else {
      this.refused += 1;
    }
    if (!button) return;
    const counts = (this.buttons[button] ??= { clicked: 0, accepted: 0 });
    counts.clicked += 1;
    if (isAccepted) counts.accepted += 1;
  }
}

/** False when the click is refused. Any other error ends the run. */
async function goesThrough(action: Action, seat: Seat): Promise<boolean> {
  try {
    await action.click(seat);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** An entry that an undo puts back goes to the end of its list, so lists are compared in the order of their ids. */
function withListsSorted(source: object): object {
  const sorted = { ...source };
  for (const [name, value] of Object.entries(source)) {
    if (Array.isArray(value) && value[0]?.id) sorted[name] = value.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  }
  return sorted;
}

/** What an undo must put back. The log keeps its trace, and the marks of an ended fight go at the next write. */
function stateOf({ name, system, items, statuses }: MemoryActor, world: MemoryWorld) {
  const marks = system.marks.filter(({ combat }) => world.hasCombat(combat));
  return {
    name,
    system: withListsSorted({ ...system._source, marks, receipts: [] }),
    items: items.contents.map((item) => item.system._source),
    statuses: [...statuses].sort(),
  };
}

function movesOnCards({ messages }: MemoryWorld): number {
  return [...messages.values()].flatMap(({ stored }) => stored.moves).length;
}

/** A move whose undo is wrongly refused: see `known-faults.test.ts`. */
function isKnownFault({ card = "" }: Action, world: MemoryWorld): boolean {
  const move = world.message(card)?.stored.moves.at(-1);
  return move?.name === "price" && move.data.price === "virtue";
}

/** Plays one evening, and audits the world after every click. */
export class Run {
  readonly #audit: Audit;

  constructor(
    readonly evening: Evening,
    readonly tally = new Tally(),
  ) {
    this.#audit = new Audit(evening.world);
  }

  /** Has users try things until one move is accepted. */
  async move() {
    const { evening, tally } = this;
    const before = tally.moves;
    for (let tries = 0; tally.moves === before; tries += 1) {
      if (tries === MOST_TRIES_A_MOVE) throw new Error("The table is stuck: nothing is accepted");
      const seat = evening.chance.pick(evening.connectedSeats);
      const action = chooseAction(evening, seat);
      if (action) await this.#try(action, seat);
    }
    for (const card of evening.table.cards.slice(0, -CARDS_KEPT)) evening.table.deleteCard(card);
  }

  upset(upset: (evening: Evening) => unknown) {
    upset(this.evening);
    this.#audit.check();
    this.#draw(this.evening.table.cards);
  }

  async #try(action: Action, seat: Seat) {
    const { chance } = this.evening;
    try {
      if (action.isSingleUse && chance.happens(0.15)) await this.doubleClick(action, seat);
      else if (!NOT_UNDONE.includes(action.kind) && chance.happens(0.08)) await this.clickAndUndo(action, seat);
      else await this.click(action, seat);
    } catch (error) {
      const { kind, button = "" } = action;
      const place = `At move ${this.tally.moves}, ${kind} ${button} by ${seat.client.userId}`;
      throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
    }
  }

  async click(action: Action, seat: Seat): Promise<Written> {
    return this.#settle(action, await goesThrough(action, seat));
  }

  /** The second click is the same user's or, as often, anyone's. */
  async doubleClick(action: Action, seat: Seat) {
    const { chance, connectedSeats, world } = this.evening;
    const clickers = [seat, chance.happens(0.5) ? seat : chance.pick(connectedSeats)];
    const before = world.requestsCarriedOut;
    const outcomes = await Promise.all(clickers.map((clicker) => goesThrough(action, clicker)));
    const written = this.#settle(action, outcomes.includes(true));
    // A click also goes through when its dialog is closed, so it is the writer's work that is counted.
    const isTwice = !outcomes.includes(false) && world.requestsCarriedOut - before > 1;
    if (isTwice) throw new Error("A double click acted twice");
    if (!written.isEmpty) this.tally.doubleClicks += 1;
  }

  /** A move counts only when it was not refused and wrote something. */
  #settle(action: Action, wentThrough: boolean): Written {
    const written = this.#audit.check();
    if (!wentThrough && !written.isEmpty) throw new Error("A refused action wrote something");
    this.tally.count(action, !written.isEmpty);
    this.tally.recorded += written.recorded;
    this.#draw(written.cards, written.posted);
    return written;
  }

  /** `text` throws on a raw key. To save time, a new card is drawn for everyone and a later state for one in turn. */
  #draw(cards: string[], posted: string[] = []) {
    const { seats } = this.evening;
    for (const card of cards) {
      const viewers = posted.includes(card) ? seats : [seats[this.tally.moves % seats.length]];
      for (const seat of viewers) if (seat.sees(card)) seat.text(card);
    }
  }

  /** Has a GM take the move back at once, if one is online. That undo must not be refused, and is not tallied. */
  async clickAndUndo(action: Action, seat: Seat) {
    const { world, connectedSeats } = this.evening;
    const actors = [...world.documents.values()];
    const before = actors.map((actor) => stateOf(actor, world));
    const movesBefore = movesOnCards(world);
    const { isEmpty, posted, cards } = await this.click(action, seat);
    const gm = connectedSeats.find(({ client }) => client.user.isGM);
    // A spend that a correction has refunded is offered again, and never made again in the player's place.
    const hasRefunded = action.kind === "correct" && movesOnCards(world) <= movesBefore;
    if (isEmpty || !gm || hasRefunded || isKnownFault(action, world)) return;

    if (posted.length > 0) for (const card of posted.toReversed()) await gm.take(card, "undo");
    else if (action.card) await gm.take(action.card, "undo");
    else await gm.undoLogLine(action.actor!);
    this.#audit.check();
    this.#draw(cards);
    for (const [index, actor] of actors.entries()) assert.deepEqual(stateOf(actor, world), before[index]);
    this.tally.undosCompared += 1;
  }
}

/** Plays until this many moves have been accepted. The seed decides everything. */
export async function playAtRandom(game: Game, seed: number, moves: number): Promise<{ tally: Tally; last: Evening }> {
  const chance = new Chance(seed);
  const tally = new Tally();
  let last: Evening;
  do {
    last = new Evening(game, chance);
    const run = new Run(last, tally);
    const start = tally.moves;
    const end = Math.min(start + MOVES_AN_EVENING, moves);
    let upsets = 0;
    while (tally.moves < end) {
      await run.move();
      const isDue = tally.moves - start >= (upsets + 1) * MOVES_BETWEEN_UPSETS;
      if (isDue && upsets < UPSETS.length) run.upset(UPSETS[upsets++]);
    }
  } while (tally.moves < moves);
  return { tally, last };
}
