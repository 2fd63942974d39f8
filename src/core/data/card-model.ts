import type { AnyKind, Move, Party, Veil } from "../cards/types.ts";
import { bag, choice, count, flag, group, integer, list, type Schema, text } from "../foundry/fields.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Phrase } from "../rules/refusal.ts";
import { type ModelClass, SystemModel, withFields } from "./model.ts";

export interface StoredCard {
  /** The UUID of the actor that rolled; blank on a GM's card for the whole party. */
  actor: string;
  name: string;
  npc: boolean;
  user: string;
  targets: Party[];
  /** The first card of the chain, the card this one answers, and the offer it took there. */
  root: string;
  answers: string;
  slot: string;
  /** Its place among all the cards and moves of the chain. */
  step: number;
  combat: string;
  round: number;
  veil: Veil;
  unseen: boolean;
  moves: Move[];
  /** Every request that changed the card, so that a repeated one does nothing. */
  requests: string[];
  /** Effects that changed nothing, and so have no receipt to reverse. */
  idle: string[];
  data: object;
}

/** The part of a card that is the same for every kind. */
export class CardModel extends SystemModel<ChatMessage> {
  static override defineSchema(): Schema<Omit<StoredCard, "data">> {
    const step = (): ReturnType<typeof count> => count(0, LIMITS.experience);
    return {
      ...super.defineSchema(),
      actor: text(),
      name: text(),
      npc: flag(),
      user: text(),
      targets: list(group<Party>({ uuid: text(), name: text() })),
      root: text(),
      answers: text(),
      slot: text(),
      step: step(),
      combat: text(),
      round: step(),
      veil: choice<Veil>(["", "difficulty", "result"]),
      unseen: flag(),
      moves: list(
        group<Move>({
          id: text(),
          step: step(),
          user: text(),
          by: text(),
          name: text(),
          label: bag<Phrase>(),
          value: integer(0, -LIMITS.experience, LIMITS.experience),
          data: bag(),
          faces: list(count()),
          final: flag(),
        }),
      ),
      requests: list(text()),
      idle: list(text()),
    };
  }
}

/** The ChatMessage data model of one kind of card. */
export function cardModel(kind: AnyKind): ModelClass<CardModel> {
  return withFields<CardModel, { data: object }>(CardModel, () => ({ data: group(kind.schema()) }));
}

export function storedCard(message: ChatMessage | undefined): StoredCard | undefined {
  const system: unknown = message?.system;
  return system instanceof CardModel ? (system as CardModel & StoredCard) : undefined;
}
