import { moveNamed, reallyAdded } from "../../../core/cards/queries.ts";
import { type Card, type Effect, GM, type Move, type MoveOffer } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { shift, spend } from "../../../core/rules/changes.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { Hero, poolLabel } from "../data/actor.ts";
import { canPayLuck, regain, type Verdict } from "../rules/pools.ts";
import { type Pool, POOLS } from "../rules/scores.ts";
import type { EffortData } from "./effort.ts";

/** How a roll ended for one actor, as far as its pools are concerned. */
export interface Ending extends Verdict {
  /** The card that holds the actor's declaration. */
  roller: Card<EffortData>;
  luck: number;
  /** A regain waits until nobody can change the result. */
  final: boolean;
}

/** Tells the two sides of an opposition apart among the effects of one card. */
const keyOf = (name: string, card: Card, roller: Card): string => (card === roller ? name : name + roller.id);

/** The Chance spent on the card, as long as it is still exactly what was missing. */
export function luckSpent(card: Card, by: string, shortfall: number): number {
  return moveNamed(card, "luck", by)?.value === shortfall ? shortfall : 0;
}

export function staleLuck(card: Card, spent: number): Move[] {
  return spent > 0 ? [] : card.moves.filter(({ name }) => name === "luck");
}

export function canAffordLuck(card: Card, roller: Card, shortfall: number): boolean {
  const regained = reallyAdded(card, keyOf("regain", card, roller), "luck.value", roller.actor);
  return canPayLuck(shortfall, modelAt(roller.actor, Hero)?.luck.value ?? 0, regained);
}

export function luckOffer(card: Card, roller: Card, shortfall: number): MoveOffer {
  const looksEnough = (modelAt(roller.actor, Hero)?.luck.value ?? 0) >= shortfall;
  const why = phrase(looksEnough ? "PROPHECY.refuse.regainedLuck" : "PROPHECY.refuse.shortLuck");
  return {
    id: "luck",
    by: roller.actor,
    icon: "fa-clover",
    label: phrase("PROPHECY.luck.spend", { count: shortfall }),
    value: shortfall,
    veiled: "spend",
    blocked: canAffordLuck(card, roller, shortfall) ? undefined : why,
  };
}

function regained(card: Card, ending: Ending): [Pool, number][] {
  const { data } = ending.roller;
  if (!ending.final || !data.pools || moveNamed(card, "void")) return [];
  const points = regain(ending, { mastery: data.mastery, luck: ending.luck }, data);
  return POOLS.flatMap((pool) => (points[pool] > 0 ? [[pool, points[pool]]] : []));
}

export function poolEffects(card: Card, ending: Ending): Effect[] {
  const { roller, luck } = ending;
  const { actor } = roller;
  const back = regained(card, ending).map(([pool, points]) => shift(`${pool}.value`, points));
  return [
    {
      key: keyOf("luck", card, roller),
      actor,
      label: roller.data.name,
      changes: luck ? [spend("luck.value", luck)] : [],
      paid: true,
    },
    { key: keyOf("regain", card, roller), actor, label: "PROPHECY.regain.title", changes: back, gift: card !== roller },
  ];
}

export function regainNotes(card: Card, ending: Ending): string[] {
  const key = card === ending.roller ? "PROPHECY.regain.note" : "PROPHECY.regain.named";
  return regained(card, ending).map(([pool, points]) =>
    t(key, { name: ending.roller.name, points, pool: poolLabel(pool) }),
  );
}

/** The GM's veto, when a point really came back. */
export function voidOffers(card: Card, rollers: readonly Card[]): MoveOffer[] {
  const gave = (roller: Card): boolean =>
    POOLS.some((pool) => reallyAdded(card, keyOf("regain", card, roller), `${pool}.value`, roller.actor) > 0);
  return rollers.some(gave) ? [{ id: "void", by: GM, icon: "fa-eraser", label: phrase("PROPHECY.regain.void") }] : [];
}
