import { isSameJson } from "../../rules/json.ts";
import { deleteEffect } from "../actors/changes.ts";
import type { UserRef } from "../world.ts";
import { linkCards } from "./chain.ts";
import type { CardEffect } from "./kind.ts";
import { receiptKey } from "./queries.ts";
import type { CardMessage } from "./stored.ts";

/** An effect, with where it comes from. Its `key` is its receipt's. */
export interface ChainEffect extends CardEffect {
  actor: string;
  card: string;
  author: UserRef | undefined;
}

/** They come before the card's own, so that a pool is refilled to the maximum that it gets back. */
function lapseEffects({ stored }: CardMessage): CardEffect[] {
  const lapses = stored.lapses
    .filter(({ ids }) => ids.length > 0)
    .map(({ uuid, ids }) => ({
      key: `lapse:${uuid}`,
      actor: uuid,
      label: "QUATUOR.effects.ended",
      changes: ids.map(deleteEffect),
    }));
  const resets = stored.lapses
    .filter(({ changes }) => changes.length > 0)
    .map(({ uuid, changes }) => ({
      key: `reset:${uuid}`,
      actor: uuid,
      label: "QUATUOR.gauge.title",
      changes,
    }));
  return [...lapses, ...resets];
}

/** Everything that a chain of cards implies, by receipt key. A veiled card implies only its costs. */
export function effectsOf(messages: readonly CardMessage[]): Map<string, ChainEffect> {
  const cards = linkCards(messages);
  const effects = new Map<string, ChainEffect>();
  for (const { id, author } of messages) {
    const card = cards.get(id);
    if (!card || card.cancelled) continue;
    for (const effect of [...lapseEffects(card.message), ...(card.kind.effects?.(card) ?? [])]) {
      if (effect.changes.length === 0 || (card.veil && !effect.paid)) continue;
      const key = receiptKey(card, effect.key);
      effects.set(key, { ...effect, key, actor: effect.actor ?? card.actor, card: id, author });
    }
  }
  return effects;
}

/** The effects that `others` lacks, or has with other changes. */
export function difference(effects: Map<string, ChainEffect>, others: Map<string, ChainEffect>): ChainEffect[] {
  return [...effects.values()].filter((effect) => {
    const other = others.get(effect.key);
    return other?.actor !== effect.actor || !isSameJson(other.changes, effect.changes);
  });
}

/** An effect that changed nothing has no receipt. Nor has a card of release 1.0, for what it only relies on. */
export function mayHaveNoReceipt(effect: ChainEffect, messages: readonly CardMessage[]): boolean {
  const wasIdle = messages.some(({ stored }) => stored.idle.includes(effect.key));
  return wasIdle || effect.changes.every(({ op }) => op === "rely");
}
