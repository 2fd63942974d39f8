/** An exchange is an attack or a power, and all that answers it. A riposte is an exchange of its own. */
import type { Card } from "./card.ts";
import type { CardWithKind } from "./stored.ts";

/** The cards of a chain are all linked with their kinds. */
export function withKind(card: Card): CardWithKind {
  return card as CardWithKind;
}

/** The attack that this card is, or follows from. */
export function exchangeOpener(card: Card | undefined): CardWithKind | undefined {
  if (!card) return undefined;
  const { kind } = withKind(card);
  return kind.opensExchange || kind.castsPower?.(card) ? withKind(card) : exchangeOpener(card.parent);
}
