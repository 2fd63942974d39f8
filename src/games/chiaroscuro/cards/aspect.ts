import {
  type Card,
  type CardEffect,
  hasMove,
  lastMove,
  moveOffer,
  type MoveOffer,
  t,
  usedUp,
  type World,
} from "../../../core/engine/index.ts";
import { type Part, type Phrase, phrase, sumOf } from "../../../core/rules/index.ts";
import { aspectReturns, type AspectVerdict } from "../rules/aspect.ts";
import type { Side } from "../rules/characteristics.ts";
import { DEFAULT_HOUSE } from "../rules/house.ts";
import { ACTOR, change } from "./actor.ts";
import { aspectLabel } from "./labels.ts";
import { ASPECT } from "./moves.ts";
import { type RollData } from "./types.ts";

export const SIDE_ICONS: Record<Side, string> = { clair: "fa-sun", obscur: "fa-moon" };

/** A point that a roll allows. */
interface AspectPoint {
  side: Side;
  /** The characteristic that it doubles. */
  gain: number;
  /** "early" while the number to beat is not known. */
  verdict: AspectVerdict | "early";
}

export function hasAspect(world: World, uuid: string, side: Side): boolean {
  const left = ACTOR.find(world, uuid)?.aspect[side] ?? 0;
  return left > 0;
}

/** Advice would give a veiled outcome away. */
function adviceOn(card: Card, { verdict }: AspectPoint): Phrase | undefined {
  if (card.veil || verdict === "raises") return undefined;
  return phrase(`CHIAROSCURO.aspect.${verdict}`);
}

/** One point a roll at most. A point that may be wasted asks first. */
export function aspectOffers(world: World, card: Card<RollData>, point: AspectPoint): MoveOffer[] {
  const { side, gain, verdict } = point;
  const isEmpty = !hasAspect(world, card.actor, side);
  if (hasMove(card, ASPECT) || (isEmpty && card.npc)) return [];
  const name = aspectLabel(side);
  const advice = adviceOn(card, point);
  const warning = verdict === "turns" ? undefined : advice;
  const offer = moveOffer(ASPECT, {
    variant: side,
    icon: SIDE_ICONS[side],
    label: phrase("CHIAROSCURO.aspect.spend", { name, gain }),
    hint: advice,
    confirm: warning && phrase("CHIAROSCURO.aspect.anyway", { reason: warning.key }),
    blocked: isEmpty ? phrase("CHIAROSCURO.refuse.noAspect", { name }) : undefined,
    veiled: "spend",
    value: gain,
    data: { side },
    dice: card.data.aspectReturn > 0 ? { count: 1, sides: 6 } : undefined,
  });
  return [offer];
}

/** The same points, as those that the table waits for. */
export function awaitedSpends(spends: readonly MoveOffer[]): MoveOffer[] {
  return spends.map((spend) => ({ ...spend, awaited: "spend" }));
}

function hasReturned(card: Card<RollData>): boolean {
  const face = lastMove(card, ASPECT)?.faces[0];
  return face !== undefined && aspectReturns(face, { ...DEFAULT_HOUSE, aspectReturn: card.data.aspectReturn });
}

/** A point that returns still counts as spent, for the imbalance. */
function aspectEffects(card: Card<RollData>): CardEffect[] {
  const side = lastMove(card, ASPECT)?.data.side;
  if (!side) return [];
  const cost = hasReturned(card) ? [] : [change.spend(`aspect.${side}`, 1)];
  return [
    { key: "aspect", label: aspectLabel(side), paid: true, changes: [...cost, change.raise(`spent.${side}`, 1)] },
  ];
}

/** What any roll costs: the effects that it uses up, and its point of Aspect. */
export function rollEffects(card: Card<RollData>): CardEffect[] {
  return [usedUp(card.data.bonuses), ...aspectEffects(card)];
}

export function declaredParts({ parts, bonuses, modifier }: RollData): Part[] {
  return [...parts, ...bonuses.parts, { label: "CHIAROSCURO.modifier", value: modifier }];
}

/** All that is added to the dice before Aspect. */
export function declaredSum(data: RollData): number {
  return sumOf(declaredParts(data));
}

/** The terms of a card's sum: those declared, then the point of Aspect. */
export function allParts(card: Card<RollData>): Part[] {
  const spent = lastMove(card, ASPECT);
  const doubled = spent ? [{ label: aspectLabel(spent.data.side), value: spent.value }] : [];
  return [...declaredParts(card.data), ...doubled];
}

/** What became of the point spent. */
export function aspectNotes(card: Card<RollData>): string[] {
  const spent = lastMove(card, ASPECT);
  if (!spent) return [];
  const name = aspectLabel(spent.data.side);
  const [face] = spent.faces;
  if (face === undefined) return [t("CHIAROSCURO.aspect.spent", { name })];
  return [t(hasReturned(card) ? "CHIAROSCURO.aspect.returned" : "CHIAROSCURO.aspect.lost", { name, face })];
}

/** The same in two words, for a folded exchange. */
export function aspectSummary(card: Card<RollData>): string | undefined {
  const spent = lastMove(card, ASPECT);
  return spent && t(aspectLabel(spent.data.side));
}
