import { awaitedOn } from "../cards/awaited.ts";
import { type ChatLog, chainOf, linkCards } from "../cards/chain.ts";
import { exchangeOpener } from "../cards/exchange.ts";
import type { CardWithKind } from "../cards/stored.ts";
import type { CombatRound } from "../turns/fight.ts";
import type { World } from "../world.ts";

export function isChainAwaited(world: World & ChatLog, cardId: string): boolean {
  return [...linkCards(chainOf(world, cardId)).values()].some((card) => awaitedOn(world, card).length > 0);
}

/** The attacks of a round whose exchange still waits for someone. */
export function openExchangesIn(world: World & ChatLog, round: CombatRound): CardWithKind[] {
  const cards = [...linkCards(world.messagesOfRound(round)).values()];
  const waiting = cards.filter((card) => exchangeOpener(card) && awaitedOn(world, card).length > 0);
  return [...new Set(waiting.flatMap((card) => exchangeOpener(card) ?? []))];
}
