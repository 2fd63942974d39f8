import { type Phrase, phrase } from "../../rules/refusal.ts";
import type { UserRef, World } from "../world.ts";
import { CANCEL, CLOSE, CORRECT, OFFER_SPEND, REVEAL, UNDO } from "./built-in-moves.ts";
import type { Card, Move, MoveType } from "./card.ts";
import { latestStep } from "./chain.ts";
import { isCorrectable } from "./corrections.ts";
import { GM, type MoveOffer, moveOffer, type Offer } from "./offer.ts";
import { asMove, descendants, hasMove } from "./queries.ts";
import type { CardWithKind } from "./stored.ts";
import { isTooOldToUndo } from "./too-old.ts";

/** What an undo would take back: a move, or the posting of the card. */
type Undoable = Pick<Move, "user" | "by" | "step" | "final" | "label">;

/** Whether anything in the card's own line of the chain came after `step`. Other targets' moves do not count. */
function hasLaterStep(card: Card, step: number): boolean {
  if (descendants(card).some((child) => latestStep(child) > step)) return true;
  const involved = new Set([GM, card.actor, ...card.targets.map((target) => target.uuid)]);
  for (let above = card.parent; above; above = above.parent) {
    involved.add(above.actor);
    if (above.moves.some((move) => move.step > step && involved.has(move.by))) return true;
  }
  return false;
}

function postingOf(card: Card): Undoable {
  return {
    user: card.user,
    by: card.actor,
    step: card.step,
    final: card.veil !== "",
    label: phrase("QUATUOR.card.undoCard"),
  };
}

function whyNoUndo(world: World, card: CardWithKind, undoable: Undoable, user: UserRef): Phrase | undefined {
  if (hasLaterStep(card, undoable.step)) return phrase("QUATUOR.refuse.answered");
  if (isTooOldToUndo(world, card)) return phrase("QUATUOR.refuse.tooOld");
  return undoable.final && !user.isGM ? phrase("QUATUOR.refuse.revealed") : undefined;
}

/** A player undoes what they did themselves, and the GM anything. What has been seen cannot be hidden again. */
export function undoOffers(world: World, card: CardWithKind, user: UserRef): MoveOffer[] {
  const move = card.moves.at(-1);
  if (asMove(move, REVEAL)) return [];
  const undoable = move ?? postingOf(card);
  if (!user.isGM && undoable.user !== user.id) return [];
  const offer = moveOffer(UNDO, {
    label: phrase("QUATUOR.card.undo"),
    hint: undoable.label,
    icon: "fa-rotate-left",
    by: undoable.by,
    blocked: whyNoUndo(world, card, undoable, user),
    outlivesActor: true,
  });
  return [offer];
}

function gmOffer(move: MoveType, icon: string): MoveOffer {
  return moveOffer(move, { icon, label: phrase(`QUATUOR.card.${move.name}`), by: GM });
}

function veilOffers(card: Card, gameOffers: readonly Offer[]): MoveOffer[] {
  if (!card.veil) return [];
  const offers = [gmOffer(REVEAL, "fa-eye")];
  if (hasMove(card, CLOSE)) return offers;
  const hasSpend = gameOffers.some((offer) => offer.veiled === "spend");
  if (hasSpend && !hasMove(card, OFFER_SPEND)) offers.push(gmOffer(OFFER_SPEND, "fa-hand-holding"));
  offers.push(gmOffer(CLOSE, "fa-eye-slash"));
  return offers.map((offer) => ({ ...offer, awaited: "reveal" }));
}

/** What the GM can do on any card. `gameOffers` are those of the card's own kind. */
export function gmOffers(card: CardWithKind, gameOffers: readonly Offer[]): MoveOffer[] {
  const offers = veilOffers(card, gameOffers);
  if (isCorrectable(card)) offers.push(gmOffer(CORRECT, "fa-pen"));
  // With nothing played on it, Undo already withdraws the card.
  if (card.children.length > 0 || card.moves.length > 0) offers.push(gmOffer(CANCEL, "fa-ban"));
  return offers;
}
