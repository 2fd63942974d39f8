/** What happens to the roller after the dice: Chance spent, points regained, and cercles moved. */
import {
  type Card,
  type CardEffect,
  GM,
  hasMove,
  lastMove,
  type MoveOffer,
  moveOffer,
  movesOf,
  reallyAdded,
  t,
  whyCannotAct,
  type World,
} from "../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../core/rules/index.ts";
import { canPayLuck, regain, type Verdict } from "../rules/pools.ts";
import { type PoolId, POOLS } from "../rules/scores.ts";
import { ACTOR, change } from "./actor.ts";
import { circleChanges, circleNotes } from "./circles.ts";
import { poolLabel } from "./labels.ts";
import { LUCK, VOID_REGAIN } from "./moves.ts";
import type { EffortData } from "./types.ts";

/** How a roll went for one actor, as far as its pools are concerned. */
export interface RollResult extends Verdict {
  /** The card that holds the actor's declaration: the card in play itself, or one side of an opposition. */
  rollCard: Card<EffortData>;
  /** The Chance that turns the roll. */
  shortfall: number;
  /** The Chance spent. */
  luck: number;
  /** A regain waits until nobody can change the result. */
  final: boolean;
}

/** Tells the two sides of an opposition apart among the effects of one card. */
function effectKey(name: "luck" | "regain" | "circles", card: Card, { rollCard }: RollResult): string {
  return card === rollCard ? name : name + rollCard.id;
}

/** The Chance spent on the card, as long as it is still exactly what was missing. */
export function luckSpent(card: Card, by: string, shortfall: number): number {
  return lastMove(card, LUCK, by)?.value === shortfall ? shortfall : 0;
}

/** A spend of Chance that no longer counts for any of the card's results. */
export function staleLuck(card: Card, results: readonly RollResult[]): { id: string }[] {
  return results.some(({ luck }) => luck > 0) ? [] : movesOf(card, LUCK);
}

/** What really came back to a pool, once its maximum had its say. */
function reallyRegained(world: World, card: Card, result: RollResult, pool: PoolId): number {
  return reallyAdded(world, card, effectKey("regain", card, result), `${pool}.value`, result.rollCard.actor);
}

export function whyNoLuck(world: World, card: Card, result: RollResult): Phrase | undefined {
  const actor = ACTOR.find(world, result.rollCard.actor);
  if (actor?.incapacity()) return whyCannotAct(actor);
  const left = actor?.luck.value ?? 0;
  if (canPayLuck(result.shortfall, left, reallyRegained(world, card, result, "luck"))) return undefined;
  return phrase(left >= result.shortfall ? "PROPHECY.refuse.regainedLuck" : "PROPHECY.refuse.shortLuck");
}

export function luckOffer(world: World, card: Card, result: RollResult): MoveOffer {
  return moveOffer(LUCK, {
    by: result.rollCard.actor,
    icon: "fa-clover",
    label: phrase("PROPHECY.luck.spend", { count: result.shortfall }),
    value: result.shortfall,
    veiled: "spend",
    blocked: whyNoLuck(world, card, result),
  });
}

function regainsDue(card: Card, result: RollResult): { pool: PoolId; points: number }[] {
  const { data } = result.rollCard;
  if (!result.final || !data.pools || hasMove(card, VOID_REGAIN)) return [];
  const regained = regain(result, { mastery: data.mastery, luck: result.luck }, data);
  return POOLS.filter((pool) => regained[pool] > 0).map((pool) => ({ pool, points: regained[pool] }));
}

export function poolEffects(card: Card, result: RollResult): CardEffect[] {
  const { rollCard, luck } = result;
  return [
    {
      key: effectKey("luck", card, result),
      actor: rollCard.actor,
      label: rollCard.data.name,
      changes: luck > 0 ? [change.spend("luck.value", luck)] : [],
      paid: true,
    },
    {
      key: effectKey("regain", card, result),
      actor: rollCard.actor,
      label: "PROPHECY.regain.title",
      changes: regainsDue(card, result).map(({ pool, points }) => change.shift(`${pool}.value`, points)),
      gift: card !== rollCard,
    },
    {
      key: effectKey("circles", card, result),
      actor: rollCard.actor,
      label: "PROPHECY.sheet.circles",
      changes: result.final ? circleChanges(rollCard, result) : [],
      // It is not always welcome, but its roller asked for it on a card of their own.
      gift: card !== rollCard,
    },
  ];
}

export function regainNotes(card: Card, result: RollResult): string[] {
  const { rollCard } = result;
  const key = card === rollCard ? "PROPHECY.regain.note" : "PROPHECY.regain.named";
  const regains = regainsDue(card, result).map(({ pool, points }) =>
    t(key, { name: rollCard.name, points, pool: poolLabel(pool) }),
  );
  return [...regains, ...(result.final ? circleNotes(rollCard, result) : [])];
}

/** The GM's veto, when a point really came back. */
export function voidOffers(world: World, card: Card, results: readonly RollResult[]): MoveOffer[] {
  const hasRegained = results.some((result) => POOLS.some((pool) => reallyRegained(world, card, result, pool) > 0));
  if (!hasRegained) return [];
  return [moveOffer(VOID_REGAIN, { by: GM, icon: "fa-eraser", label: phrase("PROPHECY.regain.void") })];
}
