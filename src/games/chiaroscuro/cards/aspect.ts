import { moveNamed } from "../../../core/cards/queries.ts";
import type { Card, Effect, Move, MoveOffer } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { raise, spend } from "../../../core/rules/changes.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import type { Part } from "../../../core/rules/sum.ts";
import { Being } from "../data/actor.ts";
import { aspectReturns, type AspectVerdict } from "../rules/aspect.ts";
import type { Side } from "../rules/characteristics.ts";
import { DEFAULT_HOUSE } from "../rules/house.ts";
import { aspectKey } from "../words.ts";

/** A card on which a point of Aspect can be spent. It keeps the house's chance that the point returns. */
type Spendable = Card<{ aspectReturn: number }>;

export function aspectMove(card: Card): Move | undefined {
  return moveNamed(card, "aspect");
}

export function sideSpent(card: Card): Side | null {
  const move = aspectMove(card);
  return move ? (move.data.side === "clair" ? "clair" : "obscur") : null;
}

export function hasAspect(uuid: string, side: Side): boolean {
  return (modelAt(uuid, Being)?.aspect[side] ?? 0) > 0;
}

/** "early" is a point spent while the number to beat is not known yet. */
export function aspectOffers(card: Spendable, side: Side, gain: number, verdict: AspectVerdict | "early"): MoveOffer[] {
  const isEmpty = !hasAspect(card.actor, side);
  if (aspectMove(card) || (isEmpty && card.npc)) return [];
  const name = aspectKey(side);
  const advice = card.veil || verdict === "raises" ? undefined : phrase(`CHIAROSCURO.aspect.${verdict}`);
  return [
    {
      id: `aspect:${side}`,
      icon: side === "clair" ? "fa-sun" : "fa-moon",
      label: phrase("CHIAROSCURO.aspect.spend", { name, gain }),
      ...(advice && { hint: advice }),
      confirm: advice && verdict !== "turns" ? phrase("CHIAROSCURO.aspect.anyway", { reason: advice.key }) : undefined,
      blocked: isEmpty ? phrase("CHIAROSCURO.refuse.noAspect", { name }) : undefined,
      veiled: "spend",
      value: gain,
      data: { side },
      ...(card.data.aspectReturn > 0 && { dice: { count: 1, sides: 6 } }),
    },
  ];
}

function hasReturned(card: Spendable): boolean {
  const face = aspectMove(card)?.faces[0];
  return face !== undefined && aspectReturns(face, { ...DEFAULT_HOUSE, aspectReturn: card.data.aspectReturn });
}

export function aspectEffects(card: Spendable): Effect[] {
  const side = sideSpent(card);
  if (!side) return [];
  const cost = hasReturned(card) ? [] : [spend(`aspect.${side}`, 1)];
  return [{ key: "aspect", label: aspectKey(side), paid: true, changes: [...cost, raise(`spent.${side}`, 1)] }];
}

/** The terms of a card's sum: those declared, the modifier, and the point of Aspect. */
export function allParts(card: Card<{ parts: Part[]; modifier: number }>): Part[] {
  const side = sideSpent(card);
  const doubled = side ? [{ label: aspectKey(side), value: aspectMove(card)?.value ?? 0 }] : [];
  return [...card.data.parts, { label: "CHIAROSCURO.modifier", value: card.data.modifier }, ...doubled];
}

export function aspectNotes(card: Spendable): string[] {
  const side = sideSpent(card);
  if (!side) return [];
  const [face] = aspectMove(card)?.faces ?? [];
  const fate = face === undefined ? "spent" : hasReturned(card) ? "returned" : "lost";
  return [t(`CHIAROSCURO.aspect.${fate}`, { name: aspectKey(side), face: face ?? 0 })];
}
