import { choice, count, flag, group, integer, jsonObject, list, type Schema, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Phrase } from "../../rules/refusal.ts";
import type { Lapse } from "../active-effects/endings.ts";
import type { ActorRef } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import type { Reset } from "../gauges/resets.ts";
import type { UserRef } from "../world.ts";
import { type Card, type Move, type Veil, VEILS } from "./card.ts";
import type { CardKind } from "./kind.ts";

/** A card's `system` data. `Card` says what the fields that both have mean. */
export interface StoredCard {
  actor: string;
  name: string;
  npc: boolean;
  user: string;
  targets: ActorRef[];
  /** The first card of the chain and the card that this one answers; both blank on a first card. */
  root: string;
  answers: string;
  slot: string;
  step: number;
  combat: string;
  round: number;
  /** As posted: revealing is a move. */
  veil: Veil;
  /** It leaves no placeholder for those who are not sent it. */
  unseen: boolean;
  /** Warnings from its dialog, such as a missing skill. */
  notices: Phrase[];
  moves: Move[];
  /** Every request that changed the card, so that a repeated one does nothing. */
  requests: string[];
  /** The receipt keys of effects that changed nothing, and so have no receipt to reverse. */
  idle: string[];
  /** The actors for which a move was undone here, so that nothing plays it again by itself. */
  undoneFor: string[];
  /** The Active Effects that end with this passing of time, and the gauges that it fills or empties. */
  lapses: (Lapse & Reset)[];
  /** It is what an effect did at the end of its round, and is withdrawn if the GM steps back into it. */
  isUpkeep: boolean;
  data: object;
}

/** A card's message, before its chain is linked up. */
export interface CardMessage {
  id: string;
  kind: CardKind;
  stored: StoredCard;
  faces: number[];
  /** Who Foundry says wrote the message: unlike `stored`, nobody can forge it. */
  author: UserRef | undefined;
  /** The ids of the only users that it is sent to; empty when it is public. */
  whisper: string[];
  /** Its own author may not read it. */
  blind: boolean;
}

/** A card as the engine itself reads it. */
export interface CardWithKind extends Card {
  kind: CardKind;
  message: CardMessage;
}

export const ACTOR_REF = group<ActorRef>({ uuid: text(), name: text() });

/** The part of a card that is the same for every kind. */
export const COMMON_CARD_SCHEMA: Schema<Omit<StoredCard, "data">> = {
  actor: text(),
  name: text(),
  npc: flag(),
  user: text(),
  targets: list(ACTOR_REF),
  root: text(),
  answers: text(),
  slot: text(),
  step: count(0, LIMITS.experience),
  combat: text(),
  round: count(0, LIMITS.experience),
  veil: choice(VEILS),
  unseen: flag(),
  notices: list(jsonObject<Phrase>()),
  moves: list(
    group<Move>({
      id: text(),
      step: count(0, LIMITS.experience),
      user: text(),
      by: text(),
      name: text(),
      label: jsonObject<Phrase>(),
      value: integer(0, -LIMITS.experience, LIMITS.experience),
      data: jsonObject(),
      faces: list(count()),
      final: flag(),
    }),
  ),
  requests: list(text()),
  idle: list(text()),
  undoneFor: list(text()),
  lapses: list(
    group<Lapse & Reset>({
      uuid: text(),
      name: text(),
      ids: list(text()),
      names: list(text()),
      changes: list(jsonObject<Change>()),
      facts: list(jsonObject<Phrase>()),
    }),
  ),
  isUpkeep: flag(),
};
