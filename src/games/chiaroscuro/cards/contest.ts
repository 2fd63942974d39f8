import { hasConceded, isWaiting, type Side } from "../../../core/cards/contest.ts";
import { moveNamed } from "../../../core/cards/queries.ts";
import type { Card } from "../../../core/cards/types.ts";
import { aspectVerdict } from "../rules/aspect.ts";
import { sideOf } from "../rules/characteristics.ts";
import { attackTarget, defenceTarget } from "../rules/combat.ts";
import { DEFAULT_HOUSE } from "../rules/house.ts";
import { aspectMove, hasAspect } from "./aspect.ts";
import { outcomeOf, type TestData } from "./test.ts";

export interface AttackData extends TestData {
  weapon: { dice: number; ranged: boolean };
  attackerWinsTies: boolean;
}

export type Attack = Card<AttackData>;
export type Defender = Side<TestData>;

/** The slot of the damage card. Once it is rolled, neither side can spend. */
export const DAMAGE = "damage";

export function isOver(attack: Card): boolean {
  return attack.children.some(({ slot }) => slot === DAMAGE);
}

/** A blind defence counts only once the GM has revealed or closed it. */
export function isPending(side: Defender): boolean {
  const { answer } = side;
  return isWaiting(side) || (!!answer?.veil && !moveNamed(answer, "close"));
}

/** The total that gets past this defender; any does when there is no defence. */
export function toHit({ data }: Attack, { answer }: Defender): number {
  const ties = { ...DEFAULT_HOUSE, attackerWinsTies: data.attackerWinsTies };
  return answer ? attackTarget(outcomeOf(answer).total, ties) : -Infinity;
}

export function toDefend(attack: Attack): number {
  return defenceTarget(outcomeOf(attack).total, { ...DEFAULT_HOUSE, attackerWinsTies: attack.data.attackerWinsTies });
}

export function isHit(attack: Attack, side: Defender): boolean {
  return outcomeOf(attack).total >= toHit(attack, side);
}

/** The loser of an exchange, for as long as a point of Aspect that it holds would turn it. */
export function undecided(attack: Attack, side: Defender): string[] {
  if (!side.answer || isPending(side) || side.answer.veil) return [];
  const [loser, goal] = isHit(attack, side) ? [side.answer, toDefend(attack)] : [attack, toHit(attack, side)];
  const { characteristic, score } = loser.data;
  const canSpend = characteristic && !aspectMove(loser) && hasAspect(loser.actor, sideOf(characteristic));
  const wouldTurn = aspectVerdict(outcomeOf(loser).total, score, goal) === "turns";
  return canSpend && wouldTurn && !hasConceded(attack, loser.actor) ? [loser.actor] : [];
}
