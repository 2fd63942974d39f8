/** An Inspiration spent against its own Vertu: marking it on the card, then paying its price. */
import {
  type Card,
  type CardEffect,
  type Change,
  GM,
  hasMove,
  lastMove,
  type MoveOffer,
  moveOffer,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { type Price, priceOf } from "../rules/inspiration.ts";
import { change, MAJOR_ACTOR, type Reserve } from "./actor.ts";
import { virtueLabel } from "./labels.ts";
import { BETRAY, LEAVE, PRICE } from "./moves.ts";
import type { Declaration } from "./types.ts";

/** What each pool would hold above its maximum once the Vertu has lost a point. */
function overflowOf(card: Card<Declaration>, world: World): [Reserve["path"], number][] {
  const actor = MAJOR_ACTOR.find(world, card.actor);
  if (!actor) return [];
  const { virtue } = card.data;
  const virtues = { ...actor.virtues, [virtue]: Math.max(0, actor.virtues[virtue] - 1) };
  const overfull = actor.reserves({ traits: actor.traits, virtues }).filter(({ value, max }) => value > max);
  return overfull.map(({ path, value, max }) => [path, value - max]);
}

export function betrayalOffers(card: Card<Declaration>, world: World): MoveOffer[] {
  if (card.data.inspirations === 0 || hasMove(card, PRICE)) return [];
  if (!hasMove(card, BETRAY))
    return [moveOffer(BETRAY, { label: phrase("LOSS.betrayal.mark"), icon: "fa-heart-crack" })];

  const isLeftToGm = hasMove(card, LEAVE);
  const priceOffer = (price: Price): MoveOffer =>
    moveOffer(PRICE, {
      variant: price,
      by: isLeftToGm ? GM : card.actor,
      label: phrase(`LOSS.betrayal.${price}`, { name: virtueLabel(card.data.virtue) }),
      data: price === "virtue" ? { price, overflow: overflowOf(card, world) } : { price },
      dice: price === "distress" ? { count: 1, sides: 10 } : undefined,
    });
  const lastOffer = isLeftToGm ? priceOffer("waived") : moveOffer(LEAVE, { label: phrase("LOSS.betrayal.leave") });
  return [priceOffer("virtue"), priceOffer("distress"), lastOffer];
}

export function betrayalEffects(card: Card<Declaration>): CardEffect[] {
  const paid = lastMove(card, PRICE);
  if (!paid) return [];
  const { virtue, distress } = priceOf(paid.data.price, paid.faces[0] ?? 0);
  const changes: Change[] = [];
  if (virtue > 0) changes.push(change.shift(`virtues.${card.data.virtue}`, -virtue));
  if (distress > 0) changes.push(change.shift("distress", -distress));
  for (const [path, points] of paid.data.overflow) changes.push(change.shift(path, -points));
  return [{ key: "price", label: "LOSS.betrayal.mark", changes }];
}

export function betrayalNotes(card: Card<Declaration>): string[] {
  if (!hasMove(card, BETRAY)) return [];
  const paid = lastMove(card, PRICE);
  const unpaidState = hasMove(card, LEAVE) ? "left" : "due";
  const words = { name: virtueLabel(card.data.virtue), face: paid?.faces[0] ?? 0 };
  return [t(`LOSS.betrayal.note.${paid?.data.price ?? unpaidState}`, words)];
}
