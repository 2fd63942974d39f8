import type { ActorState } from "../../../src/core/engine/actors/actor.ts";
import type { CommandType } from "../../../src/core/engine/actors/command.ts";
import { ADJUST } from "../../../src/core/engine/actors/common-commands.ts";
import { UNDO_LOG_LINE } from "../../../src/core/engine/actors/log.ts";
import { blockOf } from "../../../src/core/engine/blocks/block.ts";
import { displayExchange } from "../../../src/core/engine/blocks/exchange-display.ts";
import { displayInitiative } from "../../../src/core/engine/blocks/initiative-display.ts";
import { cardAsRead } from "../../../src/core/engine/cards/as-read.ts";
import { type ButtonDisplay, type CardDisplay, displayCard } from "../../../src/core/engine/cards/display.ts";
import { offersFor } from "../../../src/core/engine/cards/eligibility.ts";
import type { MessageMode, RollOptions } from "../../../src/core/engine/forms/roll-options.ts";
import type { Client, Declared } from "../../../src/core/engine/play/client.ts";
import { followWorld } from "../../../src/core/engine/play/follow-world.ts";
import { declareAndPost, declareClock, postCard, sendCommand } from "../../../src/core/engine/play/post.ts";
import { makeRoll } from "../../../src/core/engine/play/roll.ts";
import { type Question, questionsOn } from "../../../src/core/engine/play/strip.ts";
import { takeOffer } from "../../../src/core/engine/play/take.ts";
import * as turns from "../../../src/core/engine/play/turns.ts";
import { phraseText } from "../../../src/core/engine/text.ts";
import { requireActor } from "../../../src/core/engine/world.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import type { MemoryClient } from "./client.ts";
import { OpenDialog } from "./dialog.ts";
import { asLine } from "./language.ts";

type Declare = (client: Client, actor: any) => Declared;

function buttonsOf({ groups = [], tools = [] }: CardDisplay): ButtonDisplay[] {
  return [...groups.flatMap(({ menus }) => menus.flatMap(({ buttons }) => buttons)), ...tools];
}

/**
 * One user at the table. Actors are named by UUID and cards by id. What is refused rejects with its Refusal: see
 * `refusalOf`. `values` are typed in the dialog that a click opens; a dialog that gets none is confirmed as it is.
 */
export class Seat {
  constructor(readonly client: MemoryClient) {}

  get #world() {
    return this.client.world;
  }

  #actor(uuid: string): ActorState {
    return requireActor(this.#world, uuid);
  }

  queueDice(...faces: number[]): this {
    this.client.queuedFaces.push(...faces);
    return this;
  }

  /** Makes these actors' tokens this user's only targets. */
  target(...actors: string[]): this {
    this.client.targets = actors;
    return this;
  }

  /** Makes these actors' tokens this user's only selection. */
  select(...actors: string[]): this {
    this.client.selected = actors;
    return this;
  }

  setMode(mode: MessageMode): this {
    this.client.mode = mode;
    return this;
  }

  leave() {
    this.#world.connected.delete(this.client.userId);
  }

  /** Whether the card has a place in this user's log, if only as Foundry's placeholder. */
  sees(cardId: string): boolean {
    const { whisper, faces, stored } = this.#world.message(cardId)!;
    if (stored.unseen && whisper.length > 0) return whisper.includes(this.client.userId);
    return faces.length > 0 || this.client.isContentVisible(cardId);
  }

  /** The ids of the cards in this user's log, oldest first. */
  get cards(): string[] {
    return [...this.#world.messages.keys()].filter((id) => this.sees(id));
  }

  /** All that the template is given of a card, for this user. */
  card(cardId: string): CardDisplay {
    return displayCard(this.#world, cardAsRead(this.#world, cardId)!, this.client.viewer);
  }

  /** The buttons drawn on a card. */
  buttons(cardId: string): ButtonDisplay[] {
    return buttonsOf(this.card(cardId));
  }

  /** What a card reads as, buttons included, as one line. */
  text(cardId: string): string {
    const card = this.card(cardId);
    const { title, subtitle, declared, dice, total, sum, target, verdict, outcome, rows, state } = card;
    return asLine(
      [title, subtitle, declared, card.notices],
      dice?.map(({ face, counted, label }) => [face, counted && `→${counted}`, label]),
      [total, sum, target?.label, target?.value, target?.sum, verdict?.text, outcome],
      rows?.map(({ name, text }) => [name, text]),
      state,
      buttonsOf(card).map(({ label, hint, blocked }) => [label, hint, blocked]),
    );
  }

  /** The block that a card is drawn in, as its template is given it. Undefined for a card that stands alone. */
  block(cardId: string): any {
    const { viewer } = this.client;
    const block = blockOf(this.#world, cardId, viewer);
    const display = block?.kind === "exchange" ? displayExchange : displayInitiative;
    return block && { ...display(this.#world, block, viewer), drawnIn: block.cards.at(-1)!.id };
  }

  /** What the strip asks about a card's chain. */
  questions(cardId: string): Promise<Question[]> {
    return questionsOn(this.client, cardId);
  }

  /** As the macro API lists them. */
  offers(cardId: string): { id: string; label: string; blocked: string }[] {
    const card = cardAsRead(this.#world, cardId);
    return (card ? offersFor(this.#world, card, this.client.user) : []).map(({ id, label, blocked }) => ({
      id,
      label: phraseText(label),
      blocked: blocked ? phraseText(blocked) : "",
    }));
  }

  /** Starts an action and stops at its first dialog. */
  open<Outcome>(action: () => Promise<Outcome>): Promise<OpenDialog<Outcome>> {
    const usual = this.client.onDialog;
    return new Promise((opened, failed) => {
      const stop: MemoryClient["onDialog"] = (state) => {
        this.client.onDialog = usual;
        return new Promise((resolve) => opened(new OpenDialog(state, resolve, () => outcome)));
      };
      this.client.onDialog = stop;
      const outcome = Promise.resolve().then(action);
      outcome
        .then(() => Promise.reject(new Error("No dialog opened")))
        .catch((error) => {
          // By now the hook may be that of a later action.
          if (this.client.onDialog === stop) this.client.onDialog = usual;
          failed(error);
        });
    });
  }

  /** Runs an action, and types `values` in the first of its dialogs that has the first of these inputs. */
  async filling<Outcome>(values: object | undefined, action: () => Promise<Outcome>): Promise<Outcome> {
    if (!values || Object.keys(values).length === 0) return action();
    const usual = this.client.onDialog;
    const [firstName] = Object.keys(values);
    let isTyped = false;
    this.client.onDialog = async (state) => {
      if (!isTyped && state.inputs.some(({ name }) => name === firstName)) {
        isTyped = true;
        for (const [name, raw] of Object.entries(values)) state.enter(name, raw);
      }
      return state.result();
    };
    try {
      const outcome = await action();
      if (!isTyped) throw new Error(`No dialog had an input named ${firstName}`);
      return outcome;
    } finally {
      this.client.onDialog = usual;
    }
  }

  /** Rolls as a macro does, and gives the card's id. Put the dialog's inputs in `options.declare`. */
  async roll(actor: string, ref: string, options: RollOptions = {}): Promise<string> {
    return (await makeRoll(this.client, this.#actor(actor), ref, options))!;
  }

  openRoll(actor: string, ref: string, options: RollOptions = {}): Promise<OpenDialog<string>> {
    return this.open(() => this.roll(actor, ref, options));
  }

  /** Takes the offer with this id, or else the first whose id starts so. Gives the id of the card posted, if any. */
  async take(cardId: string, offer: string, values?: object): Promise<string> {
    const ids = this.offers(cardId).map(({ id }) => id);
    const id = ids.find((each) => each === offer) ?? ids.find((each) => each.startsWith(offer)) ?? offer;
    const before = new Set(this.#world.messages.keys());
    await this.filling(values, () => takeOffer(this.client, cardId, id));
    return [...this.#world.messages.keys()].find((each) => !before.has(each)) ?? "";
  }

  /** Takes the first drawn button whose label matches. */
  async click(cardId: string, label: string | RegExp, values?: object): Promise<string> {
    const matches = (text: string) => (typeof label === "string" ? text.includes(label) : label.test(text));
    const button = this.buttons(cardId).find((each) => matches(asLine(each.label)));
    if (!button) throw new Error(`No button ${label} on: ${this.text(cardId)}`);
    return this.take(cardId, button.id, values);
  }

  openOffer(cardId: string, offer: string): Promise<OpenDialog<string>> {
    return this.open(() => this.take(cardId, offer));
  }

  /** Posts what one of a game's `declare` functions gives, for an actor or, with "", for the GM. */
  post(actor: string, declare: Declare, values?: object): Promise<string> {
    return this.filling(values, async () => {
      if (actor) return (await declareAndPost(this.client, this.#actor(actor), declare))!;
      const draft = await followWorld(this.client, (client) => declare(client, undefined));
      return (await postCard(this.client, undefined, draft))!;
    });
  }

  /** Presses one of the GM's clock buttons, with every character present. */
  async clock(id: string, values?: object): Promise<string> {
    const { clock } = await this.#world.playedGame()!.loadUi();
    const button = clock.find((each) => each.id === id)!;
    const party = this.#world.actors().filter(({ isCharacter }) => isCharacter);
    party.sort((a, b) => a.name.localeCompare(b.name));
    return this.post("", (client) => declareClock(client, button, party), values);
  }

  async command<Input extends object>(actor: string, command: CommandType<Input>, input: Partial<Input> = {}) {
    await sendCommand(this.client, this.#actor(actor), command, input as Input);
  }

  adjust(actor: string, path: string, by: number, note = "") {
    return this.command(actor, ADJUST, { path, by, note });
  }

  /** Undoes a line of the actor's log, by default its last that stands. */
  async undoLogLine(actor: string, key = this.#actor(actor).receipts.findLast(({ undoneBy }) => !undoneBy)?.key) {
    await this.command(actor, UNDO_LOG_LINE, { key });
  }

  #place(actor: string) {
    const place = this.#world.fightOf(actor, this.#world.encountersOf(actor)[0]);
    if (!place) throw new Error(`${actor} stands in no fight`);
    return place;
  }

  /** Gives the card's id, or "" when this user has no initiative to roll for the actor. */
  async rollInitiative(actor: string, values?: object): Promise<string> {
    const { fighter, fight } = this.#place(actor);
    const before = this.#world.messages.size;
    await this.filling(values, () => turns.rollInitiative(this.client, fighter, fight, false));
    return [...this.#world.messages.keys()][before] ?? "";
  }

  /** The tracker's buttons for a fighter. */
  turnActions(actor: string): { id: string; label: string; blocked: string }[] {
    const { fighter, fight } = this.#place(actor);
    if (!this.#world.owns(this.client.user, actor)) return [];
    return turns.actionsOf(this.#world, fighter, fight).map(({ id, label, blocked }) => ({
      id,
      label: phraseText(label),
      blocked: blocked ? phraseText(blocked) : "",
    }));
  }

  async act(actor: string, actionId: string, values?: object) {
    const { fighter, fight } = this.#place(actor);
    const action = turns.actionsOf(this.#world, fighter, fight).find(({ id }) => id === actionId);
    if (!action) throw new Refusal("QUATUOR.refuse.notOffered");
    await this.filling(values, () => turns.takeTurnAction(this.client, fighter, fight, action, {}));
  }

  get #fighters(): ActorState[] {
    return this.#world.combat!.combatants.flatMap(({ actor }) => this.#world.actor(actor) ?? []);
  }

  async nextTurn() {
    await turns.nextTurn(this.client, this.#world.fight(), () => this.nextRound());
  }

  async previousTurn() {
    await turns.previousTurn(this.client, this.#world.fight(), this.#fighters, () => this.previousRound());
  }

  /** Foundry's Next Round, which the GM may press at any time. */
  async nextRound() {
    const combat = this.#world.combat!;
    const ended = combat.round;
    combat.round += 1;
    if (ended > 0) await turns.endRound(this.client, { combat: combat.id, round: ended }, this.#fighters);
  }

  async previousRound() {
    const combat = this.#world.combat!;
    combat.round = Math.max(combat.round - 1, 0);
    await turns.reopenRound(this.client, { combat: combat.id, round: combat.round }, this.#fighters);
  }
}

/** What the user is told when the action is refused. Throws when it goes through. */
export async function refusalOf(action: Promise<unknown>): Promise<string> {
  try {
    await action;
  } catch (error) {
    if (error instanceof Refusal) return asLine(phraseText(error));
    throw error;
  }
  throw new Error("It was not refused");
}
