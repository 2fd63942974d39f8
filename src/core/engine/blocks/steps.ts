import { disclosedOffers, disclosedView } from "../cards/disclosure.ts";
import { type CardDisplay, displayOf, isTool } from "../cards/display.ts";
import type { Offer } from "../cards/offer.ts";
import type { CardWithKind } from "../cards/stored.ts";
import type { CardView } from "../cards/view.ts";
import type { Viewer } from "../cards/viewer.ts";
import { displayText } from "../text.ts";
import type { World } from "../world.ts";
import type { Block } from "./block.ts";

/** One card of a block, as far as it is disclosed to the viewer. A block shows nothing else, so it tells no more. */
export interface Step {
  card: CardWithKind;
  view: CardView;
  offers: Offer[];
}

export interface StepDisplay extends CardDisplay {
  id: string;
  /** Whose step it is. */
  name: string;
}

export function stepsOf(world: World, block: Block, viewer: Viewer): Step[] {
  return block.cards.map((card) => ({
    card,
    view: disclosedView(world, card, viewer),
    offers: disclosedOffers(world, card, viewer),
  }));
}

/** `inSight` are the offers that the block draws outside its fold, and so not a second time here. */
export function displayStep(world: World, step: Step, viewer: Viewer, inSight: ReadonlySet<Offer>): StepDisplay {
  const { card, view } = step;
  const offers = step.offers.filter((offer) => !inSight.has(offer));
  return { ...displayOf(world, card, viewer, view, offers), id: card.id, name: displayText(card.name) };
}

/**
 * What a player may still choose to do, such as a spend, stays out of a fold, unless it is so likely a waste that it
 * asks first. The GM would see every player's.
 */
export function isPlayersOption(offer: Offer, viewer: Viewer): boolean {
  return !viewer.user.isGM && !offer.blocked && !offer.menu && !offer.confirm && !isTool(offer);
}
