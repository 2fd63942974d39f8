import type { Phrase } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Inputs } from "../forms/controls.ts";
import type { Card, CardType, MoveType } from "./card.ts";
import type { Draft } from "./draft.ts";

/** In `Offer.by`: only the GM. */
export const GM = "";
/** In `Offer.by`: any actor, picked by whoever clicks. */
export const ANYONE = "*";

/** What the table can be waiting for. Each has its question in `lang/`. */
export type Decision =
  | "defence"
  | "resistance"
  | "answer"
  | "choice"
  | "spend"
  | "effects"
  | "damage"
  | "wound"
  | "power"
  | "healing"
  | "test"
  | "reveal";

export interface Button {
  label: Phrase;
  hint?: Phrase | undefined;
  /** A Font Awesome name, such as "fa-shield". */
  icon?: string | undefined;
  /** The actor it is for (its owners and the GM get the button), `GM` or `ANYONE`; the card's actor when left out. */
  by?: string;
  /** Why it cannot be taken now. */
  blocked?: Phrase | undefined;
  /** Asked before going on. */
  confirm?: Phrase | undefined;
  /** Offers with the same menu are folded together under that translated title. */
  menu?: string | undefined;
  /** On a veiled card: `spend` shows once the GM offers a spend, `always` gives nothing away. Others wait. */
  veiled?: "spend" | "always" | undefined;
  /** Only the GM gets it, whoever owns the actor that it is for. */
  gmOnly?: boolean;
  /** Whether its actor must be able to act. By default answers and spends need that, and other moves do not. */
  needsToAct?: boolean | undefined;
  /** The GM may take it for an actor that no longer exists. */
  outlivesActor?: boolean;
  /** The table waits until its actor takes one of its awaited offers on this card. Any other offer is optional. */
  awaited?: Decision | undefined;
  /** It is the way to do nothing: an NPC that answers by itself takes it last. */
  declines?: boolean;
  /** An NPC that answers by itself never takes it. Nor does it take a spend. */
  byHand?: boolean | undefined;
  /** It is awaited but leaves nothing to roll or decide, so it is taken with no click, whoever it is for. */
  automatic?: boolean | undefined;
}

export interface MoveDetails<Data extends object> extends Button {
  /** Tells offers of one move apart: the offer's id is the move's name, then ":" and this. */
  variant?: string | undefined;
  /** Stored on the move as the writer works them out, never as the requester sends them. */
  value?: number | undefined;
  data?: Partial<Data> | undefined;
  /** On an offer to `ANYONE`: the data that depends on who steps in. */
  dataFor?: ((actor: ActorState) => Partial<Data>) | undefined;
  /** Asked for on the click, checked again by the writer, and added to the move's `data`. */
  inputs?: Inputs<Partial<Data>> | undefined;
  /** Dice rolled on the click, stored as the move's `faces`. */
  dice?: { count: number; sides: number } | undefined;
  /** Only the GM can undo it. By default, when it rolls dice or the card is veiled. */
  final?: boolean | undefined;
}

/** A button that adds a move to its card. */
export interface MoveOffer extends Omit<MoveDetails<object>, "variant"> {
  /** Unique on the card. */
  id: string;
  move: MoveType;
}

export function moveOffer<Data extends object>(move: MoveType<Data>, details: MoveDetails<NoInfer<Data>>): MoveOffer {
  const { variant, ...offer } = details;
  return { ...offer, id: variant === undefined ? move.name : `${move.name}:${variant}`, move };
}

/** Names the dialog in which an answer is declared, the card that it gives and the plain arguments that it takes. */
export interface DialogType<Args extends object = object> {
  name: string;
  posts: CardType;
  /** Exists only for the compiler. */
  readonly takes?: Args;
}

export function dialogType<Args extends object = Record<string, never>>(
  name: string,
  posts: CardType,
): DialogType<Args> {
  return { name, posts };
}

export interface DialogCall {
  /** The name of the answer's `CardType`. */
  type: string;
  dialog: string;
  args: object;
}

export function dialogCall<Args extends object>(dialog: DialogType<Args>, args: NoInfer<Args>): DialogCall {
  return { type: dialog.posts.name, dialog: dialog.name, args };
}

/** A button that posts a new card in the chain. */
export interface AnswerOffer extends Button {
  /** Unique on the card. It becomes the answer's `slot`. */
  id: string;
  /** The card itself when nothing is left to decide, else the dialog that declares it. */
  answer: Draft | DialogCall;
}

export type Offer = MoveOffer | AnswerOffer;

export function isOfferOf(offer: Offer, ...moves: readonly MoveType[]): boolean {
  return "move" in offer && moves.includes(offer.move);
}

export function needsToAct(offer: Offer): boolean {
  return offer.needsToAct ?? ("answer" in offer || offer.veiled === "spend");
}

export function actorFor(card: Card, offer: Offer): string {
  return offer.by ?? card.actor;
}
