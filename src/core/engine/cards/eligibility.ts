import { type Phrase, phrase, Refusal, refuseIf } from "../../rules/refusal.ts";
import type { UserRef, World } from "../world.ts";
import { CLOSE, OFFER_SPEND } from "./built-in-moves.ts";
import { gmOffers, undoOffers } from "./built-in-offers.ts";
import type { Card } from "./card.ts";
import type { CardWithKind } from "./kind.ts";
import { actorFor, ANYONE, GM, type Offer } from "./offer.ts";
import { hasMove } from "./queries.ts";

/** A button gives the outcome away, so most wait until the veil is lifted. */
function passesVeil(card: Card, offer: Offer, user: UserRef): boolean {
  if (!card.veil) return true;
  // The player can no longer choose or spend on a closed card, but the GM can still draw its consequences.
  if (hasMove(card, CLOSE)) return user.isGM && offer.veiled === undefined;
  if (offer.veiled === "spend") return hasMove(card, OFFER_SPEND);
  return offer.veiled === "always";
}

/** Why the card, or the actor an offer is for, can no longer be played. */
function whyUnplayable(world: World, card: Card, offer: Offer): Phrase | undefined {
  if (card.slot && !card.parent) return phrase("QUATUOR.refuse.orphan");
  const by = actorFor(card, offer);
  const needsActor = by !== GM && by !== ANYONE && !offer.outlivesActor;
  return needsActor && !world.actor(by) ? phrase("QUATUOR.refuse.gone") : undefined;
}

/** Every button that this user gets on the card. The writer accepts a click only if it is here and not blocked. */
export function offersFor(world: World, card: CardWithKind, user: UserRef): Offer[] {
  if (card.cancelled) return [];
  const gameOffers = card.kind.offers?.(card, world) ?? [];
  const unveiled = gameOffers
    .filter((offer) => passesVeil(card, offer, user))
    .map((offer) => ({ ...offer, blocked: whyUnplayable(world, card, offer) ?? offer.blocked }));
  const offers = [...unveiled, ...undoOffers(card, user), ...gmOffers(card, gameOffers)];
  return offers.filter((offer) => offer.by === ANYONE || world.owns(user, actorFor(card, offer)));
}

export function requireOffer(world: World, card: CardWithKind, user: UserRef, id: string): Offer {
  const offer = offersFor(world, card, user).find((candidate) => candidate.id === id);
  if (!offer) throw new Refusal("QUATUOR.refuse.notOffered");
  refuseIf(offer.blocked);
  return offer;
}

/** Whether an offer may be taken for this actor. */
export function isOfferedTo(card: Card, offer: Offer, actor: string): boolean {
  const by = actorFor(card, offer);
  return by === ANYONE || by === actor;
}
