import type { Control } from "../forms/controls.ts";
import type { Schema } from "../foundry/fields.ts";
import type { Mode } from "../foundry/generation.ts";
import type { Bag, Change } from "../rules/changes.ts";
import type { Phrase } from "../rules/refusal.ts";
import type { Part } from "../rules/sum.ts";

/** An actor as a card remembers it. Show the name through `label`: a hidden token's is a key. */
export interface Party {
  uuid: string;
  name: string;
}

/** What players may not see until the GM reveals it. */
export type Veil = "" | "difficulty" | "result";

/** Something done on a card after it was posted. */
export interface Move {
  id: string;
  step: number;
  user: string;
  /** The actor it was made for; blank for the GM's. */
  by: string;
  name: string;
  label: Phrase;
  value: number;
  data: Bag;
  faces: number[];
  /** It revealed something, so only the GM can undo it. */
  final: boolean;
}

/** A card and its chain, read from the chat log or imagined before a write. */
export interface Card<Data extends object = object> {
  id: string;
  kind: AnyKind;
  /** The declaration, with the GM's corrections. */
  data: Data;
  /** Natural faces, in the order rolled. */
  faces: number[];
  moves: Move[];
  actor: string;
  name: string;
  npc: boolean;
  user: string;
  targets: Party[];
  slot: string;
  step: number;
  /** The combat and round it was posted in; blank and 0 outside one. */
  combat: string;
  round: number;
  /** Blank once revealed. */
  veil: Veil;
  cancelled: boolean;
  /** Whether the user of this client may know its outcome. Only views may read it. */
  readable: boolean;
  parent: Card | undefined;
  /** The cards that answer it and were not undone, oldest first. */
  children: Card[];
}

/** What a card's present state implies for one actor. The core applies and reverses the difference at each move. */
export interface Effect {
  /** Unique on the card, and the same for as long as the effect holds. */
  key: string;
  /** The card's own actor when left out. */
  actor?: string;
  /** A key of `lang/`, for the actor's log. */
  label: string;
  changes: Change[];
  /** It gives no outcome away (a cost), so it applies even while the card is veiled. */
  paid?: boolean;
  /** It can only help, so it may reach an actor that the player does not own. */
  gift?: boolean;
}

/** A card about to be posted. */
export interface Draft<Data extends object = object> {
  kind: CardKind<Data>;
  data: Data;
  targets?: Party[];
  /** By default the mode picked under the chat log or, for an answer, the audience of the card it answers. */
  mode?: Mode;
  veil?: Veil;
  /** The actor's own answer, posted next. If that fails, the card's offer for the slot is still there to take. */
  sequel?: { slot: string; draft: Draft };
}

/** In `Offer.by`: only the GM. */
export const GM = "";
/** In `Offer.by`: any actor, picked by whoever clicks. */
export const ANYONE = "*";

interface Button {
  /** Unique on the card. For a move, what precedes the first ":" is the move's name; for an answer, it is the slot. */
  id: string;
  label: Phrase;
  hint?: Phrase;
  /** A Font Awesome name, such as "fa-shield". */
  icon?: string;
  /** The actor it is for (its owners and the GM get the button), `GM` or `ANYONE`; the card's actor when left out. */
  by?: string;
  /** Why it cannot be taken now. */
  blocked?: Phrase | undefined;
  /** Asked before going on. */
  confirm?: Phrase | undefined;
  /** Offers with the same menu are folded together under that translated title. */
  menu?: string;
  /** On a veiled card: `spend` shows once the GM offers a spend, `always` gives nothing away. Others wait. */
  veiled?: "spend" | "always";
  /** The GM may take it for an actor that no longer exists. */
  outlivesActor?: boolean;
}

export interface MoveOffer extends Button {
  /** Stored on the move as the writer works them out, never as the requester sends them. */
  value?: number;
  data?: Bag;
  /** Inputs asked for on the click, checked again by the writer, and added to the move's `data`. */
  inputs?: { controls: Control[]; initial: Bag };
  /** Dice rolled on the click, stored as the move's `faces`. */
  dice?: { count: number; sides: number };
  final?: boolean;
}

export interface AnswerOffer extends Button {
  answer: AnyKind;
  /** Declares the answer for that actor, usually through a dialog. Null gives up. */
  draft(actor: Actor, skipDialog: boolean): Draft | null | Promise<Draft | null>;
}

export type Offer = MoveOffer | AnswerOffer;

export type Tone = "success" | "failure" | "neutral";

export interface DieView {
  face: number;
  sides: number;
  /** What it counts for, when that is not its face. */
  counted?: number | undefined;
  /** A translated name under the die. */
  label?: string | undefined;
  /** "special", "dropped", or a word of the game's that becomes the class `q-die-<word>`. */
  look?: string | undefined;
}

export interface Row {
  name: string;
  text: string;
  tone?: Tone;
}

/** What a card shows, all translated but for the labels of parts. The core hides what the viewer may not see. */
export interface CardView {
  title: string;
  subtitle?: string | undefined;
  /** What was declared; it gives no outcome away. */
  declared?: string[];
  dice?: DieView[];
  /** What is added to the dice. Hidden from players on an NPC's card. */
  parts?: Part[];
  total?: number | undefined;
  /** `private` marks a number drawn from an actor's scores: give that actor's UUID. */
  target?: { label: string; value: number; parts?: Part[]; private?: string } | undefined;
  verdict?: { tone: Tone; text: string } | undefined;
  outcome?: string[];
  rows?: Row[];
  /** Rich text, already enriched. */
  html?: string;
}

export interface CardKind<Data extends object> {
  /** Its ChatMessage sub-type. */
  type: string;
  schema(): Schema<Data>;
  /** The unevaluated Roll for a declaration. */
  roll?(data: Data): Roll | undefined;
  /** Throws a Refusal for a declaration that the rules forbid. Runs before the dice, and again on the writer. */
  check?(card: Card<Data>): void;
  view(card: Card<Data>): CardView;
  /** The one eligibility function: it both shows a button and accepts its click. */
  offers?(card: Card<Data>): Offer[];
  effects?(card: Card<Data>): Effect[];
  /** The inputs of the GM's correction, named after keys of the data. */
  corrections?(card: Card<Data>): Control[];
  /** Whether the GM can also correct whom the card is aimed at. */
  aimed?: boolean;
  /** Moves that a correction has made needless or too small. They are refunded and offered again. */
  stale?(card: Card<Data>): Move[];
  /** Whether an answer still makes sense. A move elsewhere that would make this false is refused. */
  stands?(card: Card<Data>): boolean;
}

export type AnyKind = CardKind<object>;
