/** What happens to the roller after the dice: Chance spent, points regained, and cercles moved. */
import {
  addedAtTheTime,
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
  type Viewer,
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

interface Regain {
  pool: PoolId;
  points: number;
}

function regainsEarned(result: RollResult): Regain[] {
  const { data } = result.rollCard;
  if (!result.final || !data.pools) return [];
  const regained = regain(result, { mastery: data.mastery, luck: result.luck }, data);
  return POOLS.filter((pool) => regained[pool] > 0).map((pool) => ({ pool, points: regained[pool] }));
}

export function poolEffects(card: Card, result: RollResult): CardEffect[] {
  const { rollCard, luck } = result;
  const regains = hasMove(card, VOID_REGAIN) ? [] : regainsEarned(result);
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
      changes: regains.map(({ pool, points }) => change.shift(`${pool}.value`, points)),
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

function regainText(world: World, card: Card, result: RollResult, { pool, points }: Regain): string {
  const key = effectKey("regain", card, result);
  const added = addedAtTheTime(world, card, key, `${pool}.value`, result.rollCard.actor);
  const words = { pool: poolLabel(pool), count: added ?? points };
  if (added === 0) return t("PROPHECY.regain.full", words);
  // Of several points, the pool may have had room for only some.
  return t(added === undefined && points > 1 ? "PROPHECY.regain.some" : "PROPHECY.regain.gained", words);
}

/** Whether an NPC's pool was full is one of its scores. */
function regainTexts(world: World, card: Card, result: RollResult, viewer: Viewer): string[] {
  if (result.rollCard.npc && !viewer.seesScores(result.rollCard.actor)) return [];
  const earned = regainsEarned(result);
  if (earned.length > 0 && hasMove(card, VOID_REGAIN)) return [t("PROPHECY.regain.denied")];
  return earned.map((regained) => regainText(world, card, result, regained));
}

export function regainNotes(world: World, card: Card, result: RollResult, viewer: Viewer): string[] {
  const { rollCard } = result;
  const regains = regainTexts(world, card, result, viewer).map((text) =>
    card === rollCard ? text : t("PROPHECY.regain.named", { name: rollCard.name, text }),
  );
  return [...regains, ...(result.final ? circleNotes(rollCard, result) : [])];
}

/** The GM's veto, when a point really came back. */
export function voidOffers(world: World, card: Card, results: readonly RollResult[]): MoveOffer[] {
  const hasRegained = results.some((result) => POOLS.some((pool) => reallyRegained(world, card, result, pool) > 0));
  if (!hasRegained) return [];
  return [moveOffer(VOID_REGAIN, { by: GM, icon: "fa-eraser", label: phrase("PROPHECY.regain.void") })];
}
