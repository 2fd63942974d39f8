import type { CardType } from "../engine/cards/card.ts";
import { COMMON_CARD_SCHEMA, type StoredCard } from "../engine/cards/stored.ts";
import { group } from "../rules/fields.ts";
import { indexCard } from "./chat-index.ts";
import { type ModelClass, SystemModel, withFields } from "./model.ts";

class CardModel extends SystemModel<ChatMessage> {
  static override storedFields = { ...SystemModel.storedFields, ...COMMON_CARD_SCHEMA };
  declare root: string;
  declare combat: string;
  declare round: number;

  /** Here rather than in a hook, since the log may draw a new message before any hook has run. */
  override prepareBaseData(): void {
    if (this.parent.id) indexCard(this.parent.id, this);
  }
}

/** The ChatMessage data model of one type of card. */
export function cardModel(type: CardType): ModelClass<object> {
  return withFields<CardModel, { data: object }>(CardModel, { data: group(type.schema) });
}

export function storedCard(message: ChatMessage | undefined): StoredCard | undefined {
  const system: unknown = message?.system;
  return system instanceof CardModel ? (system as CardModel & StoredCard) : undefined;
}
