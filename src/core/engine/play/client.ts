import type { ActorState, ItemState } from "../actors/actor.ts";
import type { Rollable } from "../actors/rollables.ts";
import type { MissingSkill } from "../actors/skills.ts";
import type { Card } from "../cards/card.ts";
import type { Dice } from "../cards/dice.ts";
import type { Draft } from "../cards/draft.ts";
import type { DialogType } from "../cards/offer.ts";
import type { Viewer } from "../cards/viewer.ts";
import type { DaysRules } from "../days/rules.ts";
import type { FormState } from "../forms/form-state.ts";
import type { FormResult } from "../forms/form.ts";
import type { RollOptions } from "../forms/roll-options.ts";
import type { UserScreen } from "../forms/targets.ts";
import type { FullWorld } from "../game.ts";
import type { GameImport } from "../import/game-import.ts";
import type { GameFiles } from "../import/files/conversion.ts";
import type { NpcRules } from "../npcs/recipe.ts";
import type { PostPlan } from "../writes/plan-post.ts";
import type { PostRequest, WriteRequest } from "../writes/requests.ts";

export interface RolledDice {
  /** Natural faces, in the order rolled. */
  faces: number[];
  /** The evaluated Roll, as a message stores it. */
  json: string;
}

/** One user's way to play: their screen, their dice and their line to the writer. In Foundry, it is a browser tab. */
export interface Client extends UserScreen {
  readonly world: FullWorld;
  readonly viewer: Viewer;
  /** The actors that the user most likely means: their selected token's, then their assigned character. */
  usualActors(): ActorState[];
  /** The items of the actor's game that nobody owns: its compendium's, then the world's. */
  catalogueOf(actor: ActorState): Promise<ItemState[]>;
  dialogsOf(actor: ActorState): RollDialogs | undefined;
  answerDialog(name: string): AnswerDialog | undefined;
  /** Lets the user fill in a form. Null when they close it. */
  openDialog<Values extends object>(state: FormState<Values>): Promise<FormResult<Values> | null>;

  /** Lets macros change a declaration before its dice, or cancel it by returning false. */
  beforeRoll(actor: ActorState | undefined, draft: Draft): boolean;
  roll(dice: Dice, cardType: string, isBlind: boolean): Promise<RolledDice>;
  afterPost(actor: ActorState | undefined, cardId: string, rolled: RolledDice | undefined): void;
  afterMove(cardId: string, rolled: RolledDice | undefined): void;

  newId(): string;
  now(): number;
  /** Has the request carried out once by the actor's writer. Throws the writer's Refusal. */
  sendToWriter(request: WriteRequest): Promise<void>;
  /** Writes a card that changes no actor, and so needs no writer. */
  createCard(request: PostRequest, plan: PostPlan): Promise<unknown>;
}

/** What a dialog gives: the card to post, or null when the user gives up. */
export type Declared = Draft | null | Promise<Draft | null>;

export interface AnswerContext {
  client: Client;
  /** Who answers. */
  actor: ActorState;
  /** The card answered. */
  card: Card;
  skipDialog: boolean;
}

export interface AnswerDialog {
  name: string;
  declare(context: AnswerContext, args: object): Declared;
}

/** Gives the dialog that an offer names its code. */
export function answerDialog<Args extends object>(
  type: DialogType<Args>,
  declare: (context: AnswerContext, args: Args) => Declared,
): AnswerDialog {
  return { name: type.name, declare };
}

/** One of the GM's buttons for the passing of time. */
export interface ClockButton {
  id: string;
  label: string;
  hint: string;
  icon: string;
  /** `party` is the characters present tonight. */
  declare(client: Client, party: ActorState[]): Declared;
}

/** What an actor rolls of its own accord. */
export interface RollDialogs {
  declareRoll(client: Client, actor: ActorState, rollable: Rollable, options: RollOptions): Declared;
  /** Declares a test of a skill that the actor lacks, on its usual score. A game with no skills leaves it out. */
  declareUntrained?(client: Client, actor: ActorState, skill: MissingSkill, options: RollOptions): Declared;
  /** Declares the card that leaves this fighter's initiative marks. */
  declareInitiative(client: Client, actor: ActorState, skipDialog: boolean): Declared;
}

/** The part of a game that asks its players. */
export interface GameDialogs extends RollDialogs {
  answerDialogs: AnswerDialog[];
  clock: ClockButton[];
  /** Fetched when the GM lets days pass. A game in which nothing heals with time leaves it out. */
  loadDays?(): Promise<{ days: DaysRules }>;
  /** Fetched when a table is read or written. A game that leaves it out imports by its schemas alone. */
  loadImport?(): Promise<GameImport>;
  /** Fetched when a JSON file is imported. A game that release 1.0 lacked, with no other tool to read, leaves it out. */
  loadFiles?(): Promise<GameFiles>;
  /** Fetched when the GM asks for a ready-made NPC. A game may have none. */
  loadNpcs?(): Promise<{ npcs: NpcRules }>;
}
