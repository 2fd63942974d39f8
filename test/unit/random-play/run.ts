import type { Pool } from "../../../src/core/engine/actors/actor.ts";
import { gaugePath } from "../../../src/core/engine/gauges/gauge.ts";
import assert from "node:assert/strict";
import { playAutomaticSteps } from "../../../src/core/engine/play/automatic.ts";
import { withoutZeros } from "../../../src/core/rules/coins.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import type { MemoryActor } from "../support/documents.ts";
import { asLine } from "../support/language.ts";
import type { Seat } from "../support/table.ts";
import type { MemoryWorld } from "../support/world.ts";
import { type Action, chooseAction } from "./actions.ts";
import { Audit, type Written } from "./audit.ts";
import { Chance } from "./chance.ts";
import { Evening, PLAYERS, UPSETS } from "./evening.ts";
import { LeftDialog } from "./left-dialog.ts";
import { refusalIn } from "./refusals.ts";
import { renameAnItem } from "./renaming.ts";

/** After this many moves the table is set anew, with other house rules and a whole cast. */
const MOVES_AN_EVENING = 500;
const MOVES_BETWEEN_UPSETS = 50;
const CARDS_KEPT = 16;
const MOST_DIALOGS_OPEN = 3;
const MOST_TRIES_A_MOVE = 200;
/** The reserves that a blow takes from. */
const HARMED = ["health.value", "distress"];
/** Moves that take something back, or that cannot be taken back themselves. */
const NOT_UNDONE = ["undo", "cancel", "reveal", "log undo", "previous turn", "next turn", "next round"];

class Tally {
  moves = 0;
  refused = 0;
  recorded = 0;
  doubleClicks = 0;
  undosCompared = 0;
  /** How often each untidy thing really happened. */
  readonly untidy = {
    dialogsOvertaken: 0,
    dialogsRefused: 0,
    dialogsClosed: 0,
    sharedCardsPlayed: 0,
    linkedSkillsRenamed: 0,
    linkingItemsRenamed: 0,
    answersAfterTheirRound: 0,
    spentExperienceKept: 0,
    automaticSteps: 0,
    powersReceived: 0,
    powersResisted: 0,
    effectsEndedByRound: 0,
    effectsEndedByClock: 0,
    effectsEndedByRoll: 0,
  };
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

/** An entry that an undo puts back goes to the end of its list, so lists are compared in the order of their ids. */
function withListsSorted(source: object): object {
  const sorted = { ...source };
  for (const [name, value] of Object.entries(source)) {
    if (Array.isArray(value) && value[0]?.id) sorted[name] = value.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  }
  return sorted;
}

/** What an undo must put back. The log keeps its trace, and the marks of an ended fight go at the next write. */
function stateOf({ name, system, items, statuses, effects }: MemoryActor, world: MemoryWorld) {
  const marks = system.marks.filter(({ combat }) => world.hasCombat(combat));
  // These three are stored only once they have moved, and stay stored when they move back.
  const gaugeValues = system.gauges.map((gauge) => system.storedAt(gaugePath(gauge)));
  const restedDays = Object.fromEntries(Object.entries(system.restedDays).filter(([, days]) => days !== 0));
  const purse = withoutZeros(system.purse);
  // An award that is corrected and put back is signed anew.
  const experience = system.experience.map((entry) => ({ ...entry, time: 0, user: "" }));
  return {
    name,
    system: withListsSorted({ ...system._source, marks, gaugeValues, restedDays, purse, experience, receipts: [] }),
    // By id, since an item that an undo gives back goes to the end of the list.
    items: Object.fromEntries(items.contents.map(({ id, system }) => [id, system._source])),
    statuses: [...statuses].sort(),
    effects: effects.map(({ _source }) => JSON.stringify(_source)).sort(),
  };
}

/** A maximum that came down adds a line of its own, which is undone with its cause. */
function lastLineClicked(world: MemoryWorld, actor: string): string | undefined {
  const { receipts } = world.actor(actor)!;
  return receipts.findLast(({ undoneBy, label }) => !undoneBy && label !== "QUATUOR.adjust.capped")?.key;
}

function reservesOfNpcs({ cast }: Evening): Pool[] {
  const pools = cast.filter(({ system }) => !system.isCharacter).flatMap(({ system }) => system.pools());
  return pools.filter(({ isReserve, path }) => isReserve && !HARMED.includes(path));
}

function effectCount({ cast }: Evening): number {
  return cast.flatMap(({ effects }) => effects).length;
}

/** A block without the names that it keeps for its portraits, of which a hidden fighter's is a key. */
function textsOf(block: object | undefined): object {
  return { ...block, attacker: undefined, targets: undefined };
}

function movesOnCards({ messages }: MemoryWorld): number {
  return [...messages.values()].flatMap(({ stored }) => stored.moves).length;
}

/** Whether a player plays on a card that another posted, for a character that all of them own. */
function isOnSharedCard({ card = "" }: Action, { client }: Seat, world: MemoryWorld): boolean {
  const stored = world.message(card)?.stored;
  if (!stored || client.user.isGM || stored.user === client.userId || world.user(stored.user)!.isGM) return false;
  return world.documents.get(stored.actor)?.owners.size === PLAYERS.length;
}

function requireSame(found: unknown, due: unknown, problem: string) {
  assert.deepEqual(found, due, `${problem}:\n${JSON.stringify(found)}\ninstead of\n${JSON.stringify(due)}`);
}

/** Plays one evening, and audits the world after every click. */
export class Run {
  readonly #audit: Audit;
  readonly #leftDialogs = new Set<LeftDialog>();
  /** The cards that have changed since the tabs last looked for a step that needs no click. */
  readonly #changedCards = new Set<string>();

  constructor(
    readonly evening: Evening,
    readonly tally = new Tally(),
  ) {
    this.#audit = new Audit(evening.world);
  }

  /** Has users try things until one move is accepted. */
  async move() {
    const { evening, tally } = this;
    if (evening.chance.happens(0.015)) await this.rename();
    const before = tally.moves;
    for (let tries = 0; tally.moves === before; tries += 1) {
      if (tries === MOST_TRIES_A_MOVE) throw new Error("The table is stuck: nothing is accepted");
      const seat = evening.chance.pick(evening.connectedSeats);
      const left = [...this.#leftDialogs].find((dialog) => dialog.seat === seat);
      if (left && evening.chance.happens(0.15)) {
        await this.#at(left.action, seat, () => this.#comeBackTo(left));
        continue;
      }
      const action = chooseAction(evening, seat);
      if (action) await this.#at(action, seat, () => this.#try(action, seat));
    }
    await this.#playAutomaticSteps();
    for (const card of evening.table.cards.slice(0, -CARDS_KEPT)) evening.table.deleteCard(card);
  }

  /** Every tab looks at each chain that has changed, as it does in a browser. These steps are not tallied as moves. */
  async #playAutomaticSteps() {
    const { chance, connectedSeats, world } = this.evening;
    const [card] = this.#changedCards;
    this.#changedCards.clear();
    if (!card || !world.message(card)) return;
    const before = world.requestsCarriedOut;
    const reserves = reservesOfNpcs(this.evening);
    const isAwaited = this.evening.table.awaited(card).length > 0;
    for (const seat of isAwaited ? connectedSeats : []) await refusalIn(playAutomaticSteps(seat.client, card));
    this.#audit.check();
    for (const [index, { value, max = Infinity }] of reservesOfNpcs(this.evening).entries()) {
      // An effect that lowers a maximum takes points too, and that is no spend.
      if (value < Math.min(reserves[index].value, max)) throw new Error("An NPC spent a point by itself");
    }
    this.tally.untidy.automaticSteps += world.requestsCarriedOut - before;
    // A raw key throws.
    const reader = chance.pick(connectedSeats);
    if (chance.happens(0.2)) asLine(JSON.stringify([textsOf(reader.block(card)), await reader.questions(card)]));
  }

  upset(upset: (evening: Evening) => unknown) {
    upset(this.evening);
    this.#audit.check();
    this.#draw(this.evening.table.cards);
  }

  async rename() {
    const { isLinkedTo, hasLinks } = await renameAnItem(this.evening);
    if (isLinkedTo) this.tally.untidy.linkedSkillsRenamed += 1;
    if (hasLinks) this.tally.untidy.linkingItemsRenamed += 1;
    this.#audit.check();
  }

  /** Says where in the run an error came. */
  async #at({ kind, button = "" }: Action, seat: Seat, play: () => Promise<unknown>) {
    try {
      await play();
    } catch (error) {
      const place = `At move ${this.tally.moves}, ${kind} ${button} by ${seat.client.userId}`;
      throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
    }
  }

  #try(action: Action, seat: Seat): Promise<unknown> {
    const { chance } = this.evening;
    const mayWait = action.canWait && this.#leftDialogs.size < MOST_DIALOGS_OPEN;
    if (mayWait && chance.happens(0.2)) return this.leaveOpen(action, seat);
    if (action.isSingleUse && chance.happens(0.15)) return this.doubleClick(action, seat);
    if (!NOT_UNDONE.includes(action.kind) && chance.happens(0.08)) return this.clickAndUndo(action, seat);
    return this.click(action, seat);
  }

  /** False when the click is refused. Any other error ends the run. */
  async #goesThrough(action: Action, seat: Seat): Promise<boolean> {
    const refusal = await refusalIn(action.click(seat));
    const isForExperience = refusal?.key.includes("undoFirst") && refusal.words.name === "QUATUOR.experience.title";
    if (isForExperience && action.card) this.tally.untidy.spentExperienceKept += 1;
    return !refusal;
  }

  async click(action: Action, seat: Seat): Promise<Written> {
    const isShared = isOnSharedCard(action, seat, this.evening.world);
    const effects = effectCount(this.evening);
    const written = this.#settle(action, await this.#goesThrough(action, seat));
    this.#countMagic(action, written, effects - effectCount(this.evening));
    if (isShared && !written.isEmpty) this.tally.untidy.sharedCardsPlayed += 1;
    return written;
  }

  #countMagic({ kind, button }: Action, { isEmpty, posted }: Written, effectsEnded: number) {
    const { untidy } = this.tally;
    const isResistance = (card: string) => this.evening.world.message(card)!.stored.slot.startsWith("answer:resist");
    if (button === "receive" && !isEmpty) untidy.powersReceived += 1;
    if (posted.some(isResistance)) untidy.powersResisted += 1;
    if (effectsEnded <= 0) return;
    if (kind === "next round") untidy.effectsEndedByRound += effectsEnded;
    if (kind === "clock") untidy.effectsEndedByClock += effectsEnded;
    if (kind === "roll" || kind === "answer") untidy.effectsEndedByRoll += effectsEnded;
  }

  /** Opens the action's dialog, types in it and walks away. An action that opens none is simply played. */
  async leaveOpen(action: Action, seat: Seat): Promise<LeftDialog | undefined> {
    const left = new LeftDialog(action, seat);
    const refusal = await refusalIn(left.open(this.evening.chance));
    if (!left.isOpen) {
      this.#settle(action, !refusal);
      return undefined;
    }
    if (!this.#audit.check().isEmpty) throw new Error("Opening a dialog wrote something");
    this.#leftDialogs.add(left);
    return left;
  }

  async #comeBackTo(left: LeftDialog) {
    this.#leftDialogs.delete(left);
    if (this.evening.chance.happens(0.1)) await this.#close(left);
    else await this.submit(left);
  }

  async #close(left: LeftDialog) {
    await left.close();
    if (!this.#audit.check().isEmpty) throw new Error("Closing a dialog wrote something");
    this.tally.untidy.dialogsClosed += 1;
  }

  /** What it shows and what it posts must be those of a dialog opened now, with the same things typed in it. */
  async submit(left: LeftDialog) {
    const { untidy } = this.tally;
    const fresh = await left.afresh();
    const isOvertaken = await left.catchUp();
    if (fresh.text !== undefined) requireSame(left.text, fresh.text, "A dialog left open is out of date");

    const action = { kind: "late dialog", click: () => left.submit() };
    const [card] = (await this.click(action, left.seat)).posted;
    if (card) requireSame(left.declarationOf(card), fresh.declaration, "A dialog left open posts another card");
    if (card && isOvertaken) untidy.dialogsOvertaken += 1;
    if (!fresh.declaration) untidy.dialogsRefused += 1;
  }

  /** The second click is the same user's or, as often, anyone's. */
  async doubleClick(action: Action, seat: Seat) {
    const { chance, connectedSeats, world } = this.evening;
    const clickers = [seat, chance.happens(0.5) ? seat : chance.pick(connectedSeats)];
    const before = world.requestsCarriedOut;
    const outcomes = await Promise.all(clickers.map((clicker) => this.#goesThrough(action, clicker)));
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
    this.tally.untidy.answersAfterTheirRound += written.posted.filter((id) => this.#isLateAnswer(id)).length;
    this.#draw(written.cards, written.posted);
    for (const card of written.cards) this.#changedCards.add(card);
    return written;
  }

  #isLateAnswer(card: string): boolean {
    const { world } = this.evening;
    const { answers, combat, round } = world.message(card)!.stored;
    return answers !== "" && world.hasCombat(combat) && round < world.combat!.round;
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
    if (isEmpty || !gm || hasRefunded) return;

    if (posted.length > 0) for (const card of posted.toReversed()) await gm.take(card, "undo");
    else if (action.card) await gm.take(action.card, "undo");
    else await gm.undoLogLine(action.actor!, lastLineClicked(world, action.actor!));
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
