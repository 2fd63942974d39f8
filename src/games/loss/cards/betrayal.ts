import { moveNamed } from "../../../core/cards/queries.ts";
import { type Card, type Effect, GM, type MoveOffer } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { shift } from "../../../core/rules/changes.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { Hero } from "../data/hero.ts";
import { type Price, priceOf } from "../rules/inspiration.ts";
import type { Declaration } from "./declaration.ts";

/** What each pool would hold above its maximum once the Vertu has lost a point. */
function overflow({ actor, data: { virtue } }: Card<Declaration>): [string, number][] {
  const hero = modelAt(actor, Hero);
  const lowered = hero?.reserves({
    traits: hero.traits,
    virtues: { ...hero.virtues, [virtue]: hero.virtues[virtue] - 1 },
  });
  return (lowered ?? []).flatMap(({ path, value, max }) => (value > max ? [[path, value - max]] : []));
}

/** L12. Marking an Inspiration as spent against its Vertu, then picking the price. */
export function betrayalOffers(card: Card<Declaration>): MoveOffer[] {
  if (card.data.inspirations === 0 || moveNamed(card, "price")) return [];
  const name = `LOSS.virtue.${card.data.virtue}`;
  if (!moveNamed(card, "betray"))
    return [{ id: "betray", label: phrase("LOSS.betrayal.mark"), icon: "fa-heart-crack" }];
  const isLeft = moveNamed(card, "leave") !== undefined;
  const by = isLeft ? GM : card.actor;
  const offer = (price: Price): MoveOffer => ({
    id: `price:${price}`,
    by,
    label: phrase(`LOSS.betrayal.${price}`, { name }),
    data: { price },
  });
  return [
    { ...offer("virtue"), data: { price: "virtue", overflow: overflow(card) } },
    { ...offer("distress"), dice: { count: 1, sides: 10 } },
    isLeft ? offer("waived") : { id: "leave", label: phrase("LOSS.betrayal.leave") },
  ];
}

export function betrayalEffects(card: Card<Declaration>): Effect[] {
  const paid = moveNamed(card, "price");
  if (!paid) return [];
  const { virtue, distress } = priceOf(paid.data.price as Price, paid.faces[0] ?? 0);
  const losses: [string, number][] = [
    [`virtues.${card.data.virtue}`, virtue],
    ["distress", distress],
    ...((paid.data.overflow ?? []) as [string, number][]),
  ];
  const changes = losses.flatMap(([path, points]) => (points ? shift(path, -points) : []));
  return [{ key: "price", label: "LOSS.betrayal.mark", changes }];
}

export function betrayalNotes(card: Card<Declaration>): string[] {
  if (!moveNamed(card, "betray")) return [];
  const paid = moveNamed(card, "price");
  const state = paid ? (paid.data.price as Price) : moveNamed(card, "leave") ? "left" : "due";
  return [t(`LOSS.betrayal.note.${state}`, { name: `LOSS.virtue.${card.data.virtue}`, face: paid?.faces[0] ?? 0 })];
}
