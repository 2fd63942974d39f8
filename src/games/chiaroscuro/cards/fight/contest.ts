/** How an attack stands against its defences. The attack, defence and damage cards all read it here. */
import {
  type ActorRef,
  type Card,
  CLOSE,
  hasConceded,
  hasMove,
  isSlotTaken,
  isWaiting,
  lastMove,
  type Respondent,
  respondentsOf,
  REVEAL,
  type World,
} from "../../../../core/engine/index.ts";
import { aspectVerdict } from "../../rules/aspect.ts";
import { sideOf } from "../../rules/characteristics.ts";
import { attackTarget, defenceTarget } from "../../rules/combat.ts";
import { DEFAULT_HOUSE, type House } from "../../rules/house.ts";
import { hasAspect } from "../aspect.ts";
import { ASPECT } from "../moves.ts";
import { outcomeOf } from "../test.ts";
import { type AttackData, DEFENCE, type TestData } from "../types.ts";

export type Attack = Card<AttackData>;
export type Defender = Respondent<TestData>;

export const DAMAGE_SLOT = "damage";

/** Once damage is rolled, neither side can spend. */
export function isOver(attack: Card): boolean {
  return isSlotTaken(attack, DAMAGE_SLOT);
}

/** Nobody defends against an attack that has a difficulty. */
export function defendersOf(attack: Attack): Defender[] {
  return attack.data.difficulty === null ? respondentsOf(attack, DEFENCE) : [];
}

/** A blind defence counts only once the GM has revealed or closed it. */
export function isPending(defender: Defender): boolean {
  const { answer } = defender;
  if (!answer) return isWaiting(defender);
  return answer.veil !== "" && !hasMove(answer, CLOSE);
}

/** A defence rolled while the attack was veiled went to the GM alone, and stays theirs once the attack is revealed. */
export function hasSecretDefence(attack: Attack): boolean {
  const revealedAt = lastMove(attack, REVEAL)?.step ?? 0;
  const defences = defendersOf(attack).flatMap(({ answer }) => answer ?? []);
  return defences.some((defence) => defence.veil !== "" || defence.step < revealedAt);
}

function houseOf(attack: Attack): House {
  return { ...DEFAULT_HOUSE, attackerWinsTies: attack.data.attackerWinsTies };
}

/** The total that gets past this defender; any does when there is no defence. */
export function totalToHit(attack: Attack, { answer }: Defender): number {
  return answer ? attackTarget(outcomeOf(answer).total, houseOf(attack)) : -Infinity;
}

export function totalToDefend(attack: Attack): number {
  return defenceTarget(outcomeOf(attack).total, houseOf(attack));
}

export function isHit(attack: Attack, defender: Defender): boolean {
  return outcomeOf(attack).total >= totalToHit(attack, defender);
}

/** Those that the attack hits. Undefined when it misses; empty when it succeeds and was aimed at nobody. */
export function victimsOf(attack: Attack): ActorRef[] | undefined {
  if (attack.data.difficulty !== null) return outcomeOf(attack).success ? attack.targets : undefined;
  const victims = defendersOf(attack).filter((defender) => !isPending(defender) && isHit(attack, defender));
  return victims.length > 0 ? victims : undefined;
}

export function canTurn(world: World, card: Card<TestData>, goal: number): boolean {
  const { characteristic, score } = card.data;
  if (world.actor(card.actor)?.incapacity()) return false;
  if (!characteristic || hasMove(card, ASPECT) || !hasAspect(world, card.actor, sideOf(characteristic))) return false;
  return aspectVerdict(outcomeOf(card).total, score, goal) === "turns";
}

/** The UUID of an exchange's loser, for as long as it may turn the exchange with a point of Aspect that it holds. */
function undecidedLoser(world: World, attack: Attack, defender: Defender): string | undefined {
  const defence = defender.answer;
  if (!defence || defence.veil) return undefined;
  const hits = isHit(attack, defender);
  const loser = hits ? defence : attack;
  const goal = hits ? totalToDefend(attack) : totalToHit(attack, defender);
  return canTurn(world, loser, goal) && !hasConceded(attack, loser.actor) ? loser.actor : undefined;
}

/** The UUIDs of all who have lost so far, and have yet to spend the point that would turn it or to accept. */
export function undecidedLosers(world: World, attack: Attack): Set<string> {
  const { difficulty } = attack.data;
  if (difficulty === null) {
    return new Set(defendersOf(attack).flatMap((defender) => undecidedLoser(world, attack, defender) ?? []));
  }
  const mayTurn = !attack.veil && canTurn(world, attack, difficulty) && !hasConceded(attack, attack.actor);
  return new Set(mayTurn ? [attack.actor] : []);
}

/** Whether the table waits for this actor's point. The attacker decides once it has seen every defence. */
export function awaitsSpend(world: World, attack: Attack, uuid: string): boolean {
  if (uuid === attack.actor && defendersOf(attack).some(isPending)) return false;
  return undecidedLosers(world, attack).has(uuid);
}
