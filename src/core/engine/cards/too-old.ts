import type { World } from "../world.ts";
import type { Card } from "./card.ts";
import { type ChainEffect, difference, effectsOf, mayHaveNoReceipt } from "./effects.ts";
import { descendants } from "./queries.ts";
import type { CardMessage, CardWithKind } from "./stored.ts";

function messagesAround(card: Card): CardMessage[] {
  if (card.parent) return messagesAround(card.parent);
  // `linkCards` links only cards that have their message.
  return ([card, ...descendants(card)] as CardWithKind[]).map(({ message }) => message);
}

/** The chain without the card's last move or, when it has none, without the card. */
function afterUndo(chain: readonly CardMessage[], { id, moves }: Card): CardMessage[] {
  if (moves.length === 0) return chain.filter((message) => message.id !== id);
  return chain.map((message) =>
    message.id === id ? { ...message, stored: { ...message.stored, moves: moves.slice(0, -1) } } : message,
  );
}

/** Whether an undo on this card would have to reverse a change that has left its actor's log. */
export function isTooOldToUndo(world: World, card: CardWithKind): boolean {
  const chain = messagesAround(card);
  function isForgotten(effect: ChainEffect): boolean {
    const log = world.actor(effect.actor)?.receipts;
    return log !== undefined && !mayHaveNoReceipt(effect, chain) && !log.some(({ key }) => key === effect.key);
  }
  const forgotten = new Map([...effectsOf(chain)].filter(([, effect]) => isForgotten(effect)));
  return forgotten.size > 0 && difference(forgotten, effectsOf(afterUndo(chain, card))).length > 0;
}
