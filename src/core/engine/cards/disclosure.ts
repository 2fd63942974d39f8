/** How much of a posted card one viewer is shown. Who is sent the card at all is decided in `writes/audience.ts`. */
import { t } from "../text.ts";
import type { World } from "../world.ts";
import { OFFER_SPEND, TOOLS } from "./built-in-moves.ts";
import type { Card } from "./card.ts";
import { offersFor } from "./eligibility.ts";
import type { CardWithKind } from "./kind.ts";
import { isOfferOf, type Offer } from "./offer.ts";
import { hasMove } from "./queries.ts";
import type { CardView } from "./view.ts";
import type { Viewer } from "./viewer.ts";

/**
 * - `nothing`: someone else's private card.
 * - `title`: what was rolled, but neither the dice nor how it went.
 * - `roll`: the dice and the total, but neither the difficulty nor the outcome.
 * - `everything`: all but the scores of NPCs.
 */
export type Disclosure = "nothing" | "title" | "roll" | "everything";

/** A player knows of a blind roll that they made, but not of one that the GM made for them, until offered a spend. */
function knowsOfBlindRoll(world: World, card: Card, viewer: Viewer): boolean {
  if (card.veil === "" || !world.owns(viewer.user, card.actor)) return false;
  const isRolledByGm = world.user(card.user)?.isGM === true;
  return !isRolledByGm || hasMove(card, OFFER_SPEND);
}

export function disclosureOf(world: World, card: Card, viewer: Viewer): Disclosure {
  if (viewer.knowsOutcome(card)) return "everything";
  if (viewer.isAddressed(card)) return card.veil === "difficulty" ? "roll" : "title";
  return knowsOfBlindRoll(world, card, viewer) ? "title" : "nothing";
}

/** Takes out an NPC's bonuses, and a difficulty that is drawn from an NPC's scores. */
function withoutSecretScores(card: Card, view: CardView, viewer: Viewer): CardView {
  const hidesParts = card.npc && !viewer.seesScores(card.actor);
  const targetOwner = view.target?.private;
  const hidesTarget = targetOwner !== undefined && !viewer.seesScores(targetOwner);
  return {
    ...view,
    parts: hidesParts ? [] : view.parts,
    target: hidesTarget ? undefined : view.target,
  };
}

/** What the card says to this viewer. Each secret level lists what it keeps, so a new field is hidden by default. */
export function disclosedView(world: World, card: CardWithKind, viewer: Viewer): CardView {
  const disclosure = disclosureOf(world, card, viewer);
  if (disclosure === "nothing") return { title: t("QUATUOR.card.private") };

  const view = withoutSecretScores(card, card.kind.view(card, world, viewer), viewer);
  const { title, subtitle, declared, dice, parts, total } = view;
  switch (disclosure) {
    case "title":
      return { title, subtitle };
    case "roll":
      return { title, subtitle, declared, dice, parts, total };
    case "everything":
      return view;
  }
}

/** The buttons drawn for this viewer. On their own blind roll, any but a spend or a tool would show the dice. */
export function disclosedOffers(world: World, card: CardWithKind, viewer: Viewer): Offer[] {
  if (disclosureOf(world, card, viewer) === "nothing") return [];
  const offers = offersFor(world, card, viewer.user);
  if (viewer.isAddressed(card)) return offers;
  return offers.filter((offer) => offer.veiled === "spend" || isOfferOf(offer, ...TOOLS));
}
