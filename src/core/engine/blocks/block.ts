/** Cards that read as one in the log: an exchange, or a round's initiative. Each stays a message of its own. */
import { cardsAsRead } from "../cards/as-read.ts";
import { chainOf } from "../cards/chain.ts";
import { exchangeOpener } from "../cards/exchange.ts";
import type { CardWithKind } from "../cards/stored.ts";
import type { Viewer } from "../cards/viewer.ts";
import type { FullWorld } from "../game.ts";

export interface Block {
  kind: "exchange" | "initiative";
  /** The same for each of its cards. */
  key: string;
  /** The attack, or the first initiative. */
  first: CardWithKind;
  /** Those that were sent to the viewer, oldest first. The block is drawn in the last, and the others take no room. */
  cards: CardWithKind[];
  /** Whether the viewer is kept from a part of it. */
  hasSecret: boolean;
}

function exchangeBlock(opener: CardWithKind, chain: readonly CardWithKind[], viewer: Viewer): Block | undefined {
  if (!viewer.isAddressed(opener)) return undefined;
  const all = chain.filter((card) => exchangeOpener(card) === opener);
  return {
    kind: "exchange",
    key: opener.id,
    first: opener,
    cards: all.filter((card) => viewer.isAddressed(card)),
    hasSecret: all.some((card) => !card.cancelled && !viewer.knowsOutcome(card)),
  };
}

function initiativeBlock(world: FullWorld, card: CardWithKind, viewer: Viewer): Block {
  const rolls = world.messagesOfRound(card).filter(({ kind }) => kind.preparesFight);
  const cards = [...cardsAsRead(world, rolls).values()].filter((each) => viewer.isAddressed(each));
  const key = `${card.combat}-${card.round}`;
  return { kind: "initiative", key, first: cards[0] ?? card, cards, hasSecret: false };
}

/** The block that a card is drawn in for this viewer, if any. */
export function blockOf(world: FullWorld, cardId: string, viewer: Viewer): Block | undefined {
  const chain = cardsAsRead(world, chainOf(world, cardId));
  const card = chain.get(cardId);
  if (!card || !viewer.isAddressed(card)) return undefined;
  if (card.kind.preparesFight && card.combat) return initiativeBlock(world, card, viewer);
  const opener = exchangeOpener(card);
  return opener && exchangeBlock(opener, [...chain.values()], viewer);
}
