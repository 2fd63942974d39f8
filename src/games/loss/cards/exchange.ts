/** How an attack stands against each of its targets, read from its card and their defences. */
import {
  type ActorRef,
  asCard,
  type Card,
  isWaiting,
  type Respondent,
  respondentsOf,
} from "../../../core/engine/index.ts";
import { type Exchange, exchange } from "../rules/attack.ts";
import { outcomeOf } from "./declaration.ts";
import { ATTACK, type AttackData, TEST, type TestData } from "./types.ts";

export type Defender = Respondent<TestData>;

/** Nobody is waited for when the attack missed, or when its targets have no defence. */
export function defendersOf(attack: Card<AttackData>): Defender[] {
  const defenders = respondentsOf(attack, TEST);
  if (outcomeOf(attack).success && !attack.data.unaware) return defenders;
  return defenders.map((defender) => (defender.answer ? defender : { ...defender, passed: true }));
}

/** With no defender, what the attack is worth unopposed. */
export function exchangeWith(attack: Card<AttackData>, defender?: Defender): Exchange {
  const isDefended = defender?.answer !== undefined && outcomeOf(defender.answer).success;
  return exchange(attack.data, outcomeOf(attack), isDefended);
}

/** The targets whose fate is known, by what it is. A veiled defence settles nothing yet. */
export function settledTargets(attack: Card<AttackData>): { hit: ActorRef[]; spared: ActorRef[] } {
  const hit: ActorRef[] = [];
  const spared: ActorRef[] = [];
  for (const defender of defendersOf(attack)) {
    if (isWaiting(defender) || defender.answer?.veil) continue;
    const group = exchangeWith(attack, defender).hit ? hit : spared;
    group.push({ uuid: defender.uuid, name: defender.name });
  }
  return { hit, spared };
}

/** Whether the attack still hits, and none of these targets has escaped it. */
export function stillHits(card: Card, targets: readonly ActorRef[]): boolean {
  const attack = asCard(card, ATTACK);
  if (!attack) return false;
  const { hit, spared } = settledTargets(attack);
  return hit.length > 0 && !spared.some(({ uuid }) => targets.some((target) => target.uuid === uuid));
}

export function callsForDefence(card: Card): boolean {
  const attack = asCard(card, ATTACK);
  return attack !== undefined && outcomeOf(attack).success;
}
