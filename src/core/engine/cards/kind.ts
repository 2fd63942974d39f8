import type { JsonObject } from "../../rules/json.ts";
import type { ActorRef } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import type { Control } from "../forms/controls.ts";
import type { UserRef, World } from "../world.ts";
import type { Card, CardType } from "./card.ts";
import type { Dice } from "./dice.ts";
import type { Offer } from "./offer.ts";
import type { CardView } from "./view.ts";
import type { Viewer } from "./viewer.ts";

/** What a card's present state implies for one actor. The engine applies and reverses the difference at each move. */
export interface CardEffect {
  /** Unique on the card, and the same for as long as the effect holds. */
  key: string;
  /** The card's own actor when left out. */
  actor?: string;
  /** A key of `lang/`, for the actor's log. */
  label: string;
  note?: string;
  changes: Change[];
  /** It gives no outcome away (a cost), so it applies even while the card is veiled. */
  paid?: boolean;
  /** It can only help, so it may reach an actor that the player does not own. */
  gift?: boolean;
  /** It comes to nothing if its actor is dead by then, as healing that was worked out earlier must. */
  forLiving?: boolean;
  /**
   * It is one of this many sides of a transfer, on a kind that has `workOut`. They apply only as the card is posted,
   * whoever owns their actors, and are reversed all or none.
   */
  sides?: number;
}

/** A card that is being posted. */
export interface Posting {
  world: World;
  sender: UserRef;
  id: string;
  /** Blank for the GM. */
  actor: string;
}

/** How one type of card behaves. What gets no `world` depends on the chain alone, which is why it can be undone. */
export interface CardRules<Data extends object> {
  /** Makes the declaration from what was sent, on the writer, where the sender's word will not do. May refuse. */
  workOut?(sent: object, posting: Posting): Data;
  dice?(data: Data): Dice | undefined;
  /** Throws a Refusal for a declaration that the rules forbid. Runs before the dice, and again on the writer. */
  check?(card: Card<Data>, world: World): void;
  /** The same, for a card that is posted in answer to this one. */
  checkAnswer?(card: Card<Data>, answer: Card): void;
  /** Whether an actor that cannot act may still post it by itself. As an answer, that is for the offer to say. */
  allowsHelpless?(card: Card<Data>): boolean;
  /** Whether its targets must not learn of it, even once it is revealed. */
  hidesFromTargets?(card: Card<Data>): boolean;
  /** Whether it belongs to an encounter that has yet to start, as initiative does. */
  preparesFight?: boolean;
  /** Whether it is an attack, which reads as one block with all that answers it. */
  opensExchange?: boolean;
  /** Whether it casts a power, which reads as one block too. */
  castsPower?(card: Card<Data>): boolean;
  view(card: Card<Data>, world: World, viewer: Viewer): CardView;
  /** The one eligibility function: it both shows a button and accepts its click. */
  offers?(card: Card<Data>, world: World): Offer[];
  /** Has a say on the offers of a card that answers it. */
  answerOffers?(card: Card<Data>, answer: Card, offers: Offer[]): Offer[];
  effects?(card: Card<Data>): CardEffect[];
  /** The inputs of the GM's correction, named after keys of the data. */
  corrections?(card: Card<Data>): Control[];
  /** Whether the GM can also correct whom the card is aimed at. */
  canRetarget?: boolean;
  /** What the declaration must keep of the targets that a correction adds. */
  retargeted?(card: Card<Data>, added: ActorRef[], world: World): JsonObject;
  /** Moves that a correction has made needless or too small. They are refunded and offered again. */
  staleMoves?(card: Card<Data>): { id: string }[];
  /** Whether an answer still makes sense. A move elsewhere that would make this false is refused. */
  stillStands?(card: Card<Data>): boolean;
}

export interface CardKind<Data extends object = object> extends CardRules<Data> {
  type: CardType<Data>;
}

export function cardKind<Data extends object>(type: CardType<Data>, rules: CardRules<NoInfer<Data>>): CardKind<Data> {
  return { ...rules, type };
}
