import { actorAt, owns } from "../foundry/lookups.ts";
import { type Phrase, phrase, Refusal } from "../rules/refusal.ts";
import { descendants, moveNamed } from "./queries.ts";
import { ANYONE, type Card, GM, type MoveOffer, type Offer } from "./types.ts";

const TOOLS = new Set(["undo", "cancel", "correct"]);

/** Undo, cancel and correct sit apart from the game's own offers. */
export function isTool(offer: Offer): boolean {
  return TOOLS.has(offer.id);
}

export function actorFor(card: Card, offer: Offer): string {
  return offer.by ?? card.actor;
}

/** Whether anything in the card's own line of the chain came after `step`. Other targets' moves do not count. */
function hasLaterStep(card: Card, step: number): boolean {
  const latest = (other: Card): number => Math.max(other.step, ...other.moves.map((move) => move.step));
  if (descendants(card).some((child) => latest(child) > step)) return true;
  const involved = new Set([GM, card.actor, ...card.targets.map((target) => target.uuid)]);
  for (let above = card.parent; above; above = above.parent) {
    involved.add(above.actor);
    if (above.moves.some((move) => move.step > step && involved.has(move.by))) return true;
  }
  return false;
}

function undoOffers(card: Card, user: User): MoveOffer[] {
  const move = card.moves.at(-1);
  if (move?.name === "reveal") return [];
  const made = move ?? { ...card, by: card.actor, final: card.veil !== "" };
  if (!user.isGM && made.user !== user.id) return [];
  let blocked: Phrase | undefined;
  if (hasLaterStep(card, made.step)) blocked = phrase("QUATUOR.refuse.answered");
  else if (!user.isGM && made.final) blocked = phrase("QUATUOR.refuse.revealed");
  const label = phrase("QUATUOR.card.undo");
  const hint = move?.label ?? phrase("QUATUOR.card.undoCard");
  return [{ id: "undo", label, hint, icon: "fa-rotate-left", by: made.by, blocked, outlivesActor: true }];
}

function gmOffers(card: Card): MoveOffer[] {
  const offers: MoveOffer[] = [];
  const add = (id: string, icon: string, key: string): number => offers.push({ id, icon, label: phrase(key), by: GM });
  if (card.veil) {
    add("reveal", "fa-eye", "QUATUOR.card.reveal");
    if (!moveNamed(card, "close")) {
      const hasSpend = card.kind.offers?.(card).some((offer) => offer.veiled === "spend");
      if (hasSpend && !moveNamed(card, "offerSpend")) add("offerSpend", "fa-hand-holding", "QUATUOR.card.offerSpend");
      add("close", "fa-eye-slash", "QUATUOR.card.close");
    }
  }
  if (card.kind.aimed === true || card.kind.corrections?.(card).length)
    add("correct", "fa-pen", "QUATUOR.card.correct");
  if (card.children.length + card.moves.length > 0) add("cancel", "fa-ban", "QUATUOR.card.cancel");
  return offers;
}

function passesVeil(card: Card, offer: Offer, user: User): boolean {
  if (!card.veil) return true;
  if (moveNamed(card, "close")) return user.isGM && offer.veiled === undefined;
  return offer.veiled === "always" || (offer.veiled === "spend" && moveNamed(card, "offerSpend") !== undefined);
}

/** Why the card, or the actor an offer is for, can no longer be played. */
function missing(card: Card, offer: Offer): Phrase | undefined {
  if (card.slot && !card.parent) return phrase("QUATUOR.refuse.orphan");
  const by = actorFor(card, offer);
  const isGone = by !== GM && by !== ANYONE && !offer.outlivesActor && !actorAt(by);
  return isGone ? phrase("QUATUOR.refuse.gone") : undefined;
}

/** Every button that this user gets on the card. The writer accepts a click only if it is here and not blocked. */
export function offersFor(card: Card, user: User): Offer[] {
  if (card.cancelled) return [];
  const own = (card.kind.offers?.(card) ?? [])
    .filter((offer) => passesVeil(card, offer, user))
    .map((offer) => ({ ...offer, blocked: missing(card, offer) ?? offer.blocked }));
  return [...own, ...undoOffers(card, user), ...gmOffers(card)].filter(
    (offer) => offer.by === ANYONE || owns(user, actorFor(card, offer)),
  );
}

export function requireOffer(card: Card, user: User, id: string): Offer {
  const offer = offersFor(card, user).find((candidate) => candidate.id === id);
  if (!offer) throw new Refusal("QUATUOR.refuse.notOffered");
  if (offer.blocked) throw new Refusal(offer.blocked.key, offer.blocked.words);
  return offer;
}
