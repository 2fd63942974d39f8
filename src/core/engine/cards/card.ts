import type { Schema } from "../../rules/fields.ts";
import type { JsonObject } from "../../rules/json.ts";
import type { Phrase } from "../../rules/refusal.ts";
import type { ActorRef } from "../actors/actor.ts";
import type { CombatRound } from "../turns/fight.ts";

/** Names a kind of card and the shape of its declaration, so that cards can find each other without importing. */
export interface CardType<Data extends object = object> {
  /** Its ChatMessage sub-type. */
  name: string;
  schema: Schema<Data>;
}

export function cardType<Data extends object>(name: string, schema: Schema<Data>): CardType<Data> {
  return { name, schema };
}

/** Names a kind of move and the shape of its data. */
export interface MoveType<Data extends object = object> {
  name: string;
  schema: Schema<Data>;
}

export function moveType<Data extends object>(name: string, schema: Schema<Data>): MoveType<Data> {
  return { name, schema };
}

/** What players may not see until the GM reveals it. */
export const VEILS = ["", "difficulty", "result"] as const;
export type Veil = (typeof VEILS)[number];

/** Something done on a card after it was posted. Read it with `movesOf` or `lastMove`, which check its data. */
export interface Move<Data extends object = JsonObject> {
  id: string;
  /** Its place among all the cards and moves of the chain. */
  step: number;
  user: string;
  /** The actor it was made for; blank for the GM's. */
  by: string;
  name: string;
  label: Phrase;
  value: number;
  data: Data;
  faces: number[];
  /** It revealed something, so only the GM can undo it. */
  final: boolean;
}

/** A card in its chain, read from the chat log or imagined before a write. It is the same for every viewer. */
export interface Card<Data extends object = object> extends CombatRound {
  id: string;
  /** The name of its `CardType`. */
  type: string;
  /** The declaration, with the GM's corrections. */
  data: Data;
  /** Natural faces, in the order rolled. */
  faces: number[];
  moves: Move[];
  /** The UUID and the name of the actor that rolled; blank on a GM's card for the whole party. */
  actor: string;
  name: string;
  npc: boolean;
  /** The id of the user who posted it. */
  user: string;
  targets: ActorRef[];
  /** The id of the offer that it took on its parent. */
  slot: string;
  /** Its place among all the cards and moves of the chain. */
  step: number;
  /** Blank once revealed. */
  veil: Veil;
  /** A player rolled it for the GM's eyes alone. */
  blind: boolean;
  cancelled: boolean;
  /** The receipt keys of its chain's effects that changed nothing, as a regain into a full pool does. */
  idle: readonly string[];
  /** The card that it answers. */
  parent: Card | undefined;
  /** The cards that answer it and were not undone, oldest first. */
  children: Card[];
}
