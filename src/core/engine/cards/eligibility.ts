import { type Phrase, phrase, Refusal, refuseIf } from "../../rules/refusal.ts";
import { whyCannotAct } from "../actors/incapacity.ts";
import { worldOfCard } from "../turns/encounters.ts";
import type { UserRef, World } from "../world.ts";
import { CLOSE, OFFER_SPEND, TOOLS } from "./built-in-moves.ts";
import { gmOffers, undoOffers } from "./built-in-offers.ts";
import type { Card } from "./card.ts";
import { withKind } from "./exchange.ts";
import { actorFor, ANYONE, GM, isOfferOf, needsToAct, type Offer } from "./offer.ts";
import { hasMove } from "./queries.ts";
import { isAddressedTo, knowsOfBlindRoll } from "./readers.ts";
import type { CardWithKind } from "./stored.ts";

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
  if (needsActor && !world.actor(by)) return phrase("QUATUOR.refuse.gone");
  return needsToAct(offer) ? whyCannotAct(world.actor(by)) : undefined;
}

/** Owning an actor gives no say on a card that one cannot read. On a blind roll, most buttons would show the dice. */
function mayTake(world: World, card: CardWithKind, offer: Offer, user: UserRef): boolean {
  if (user.isGM) return true;
  if (offer.gmOnly || (offer.by !== ANYONE && !world.owns(user, actorFor(card, offer)))) return false;
  if (isAddressedTo(card, user)) return true;
  return knowsOfBlindRoll(world, card, user) && showsNoDice(offer);
}

export function showsNoDice(offer: Offer): boolean {
  return offer.veiled === "spend" || isOfferOf(offer, ...TOOLS);
}

function kindOffers(world: World, card: CardWithKind): Offer[] {
  const { parent } = card;
  const offers = card.kind.offers?.(card, worldOfCard(world, card)) ?? [];
  return (parent && withKind(parent).kind.answerOffers?.(parent, card, offers)) ?? offers;
}

/** Every button that this user gets on the card. The writer accepts a click only if it is here and not blocked. */
export function offersFor(world: World, card: CardWithKind, user: UserRef): Offer[] {
  if (card.cancelled) return [];
  const gameOffers = kindOffers(world, card);
  const unveiled = gameOffers
    .filter((offer) => passesVeil(card, offer, user))
    .map((offer) => ({ ...offer, blocked: whyUnplayable(world, card, offer) ?? offer.blocked }));
  const offers = [...unveiled, ...undoOffers(world, card, user), ...gmOffers(card, gameOffers)];
  return offers.filter((offer) => mayTake(world, card, offer, user));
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
