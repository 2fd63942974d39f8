/** Who the table is waiting for. It follows from the offers alone, so nothing of it is stored. */
import type { Card } from "./card.ts";
import { actorFor, ANYONE, type Decision, type Offer } from "./offer.ts";

/** What one actor has to decide on one card. */
export interface AwaitedDecision {
  actor: string;
  decision: Decision;
  /** Taking any of these moves the card on. */
  offers: Offer[];
}

/** One entry for each actor that these offers of a card wait for. An open invitation waits for nobody. */
export function decisionsAmong(card: Card, offers: readonly Offer[]): AwaitedDecision[] {
  const byActor = new Map<string, AwaitedDecision>();
  for (const offer of offers) {
    const actor = actorFor(card, offer);
    if (!offer.awaited || actor === ANYONE) continue;
    const entry = byActor.get(actor) ?? { actor, decision: offer.awaited, offers: [] };
    entry.offers.push(offer);
    byActor.set(actor, entry);
  }
  // A blocked button waits for something else, which is awaited in its place.
  return [...byActor.values()].filter((entry) => entry.offers.some(({ blocked }) => !blocked));
}
