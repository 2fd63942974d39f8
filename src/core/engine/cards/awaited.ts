/** Who the table is waiting for. It follows from the offers alone, so nothing of it is stored. */
import type { UserRef, World } from "../world.ts";
import type { Card } from "./card.ts";
import { offersFor } from "./eligibility.ts";
import { actorFor, ANYONE, type Decision, GM, type Offer } from "./offer.ts";
import type { CardWithKind } from "./stored.ts";
import type { Viewer } from "./viewer.ts";

/** What one actor has to decide on one card. */
export interface AwaitedDecision {
  actor: string;
  decision: Decision;
  /** Taking any of these moves the card on. */
  offers: Offer[];
}

/** A GM gets every offer, whoever it is for. */
const ANY_GM: UserRef = { id: "", name: "", isGM: true, active: true, character: "" };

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

/** All that a card waits for, secrets included. */
export function awaitedOn(world: World, card: CardWithKind): AwaitedDecision[] {
  return decisionsAmong(card, offersFor(world, card, ANY_GM));
}

/** That an NPC has a test to make, or a point to spend, would tell of its wounds or of its pools. */
export function isKnownWait({ actor, decision }: AwaitedDecision, viewer: Viewer): boolean {
  const followsFromScores = decision === "test" || decision === "spend";
  return actor === GM || !followsFromScores || viewer.seesScores(actor);
}
