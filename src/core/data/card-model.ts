import type { CardType } from "../engine/cards/card.ts";
import { COMMON_CARD_SCHEMA, type StoredCard } from "../engine/cards/stored.ts";
import { group } from "../rules/fields.ts";
import { type ModelClass, SystemModel, withFields } from "./model.ts";

class CardModel extends SystemModel<ChatMessage> {
  static override storedFields = { ...SystemModel.storedFields, ...COMMON_CARD_SCHEMA };
}

/** The ChatMessage data model of one type of card. */
export function cardModel(type: CardType): ModelClass<object> {
  return withFields<CardModel, { data: object }>(CardModel, { data: group(type.schema) });
}

export function storedCard(message: ChatMessage | undefined): StoredCard | undefined {
  const system: unknown = message?.system;
  return system instanceof CardModel ? (system as CardModel & StoredCard) : undefined;
}
