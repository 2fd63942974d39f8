/** How an attack stands against each of its targets, read from its card and their defences. */
import {
  type ActorRef,
  asCard,
  type Card,
  isWaiting,
  type Respondent,
  respondentsOf,
} from "../../../../core/engine/index.ts";
import { Refusal } from "../../../../core/rules/index.ts";
import { defenceAgainst, type DefenceTerms, defenceTerms, type Exchange, exchange } from "../../rules/attack.ts";
import { allowsWithoutRoll } from "../../rules/test.ts";
import { outcomeOf, testOf } from "../declaration.ts";
import { ATTACK, type AttackData, TEST, type TestData } from "../types.ts";

export type Defender = Respondent<TestData>;

function isCaughtOffGuard({ data }: Card<AttackData>, uuid: string): boolean {
  return data.unaware || data.surprised.includes(uuid);
}

/** Nobody is waited for when the attack missed, nor is a target that has no defence. */
export function defendersOf(attack: Card<AttackData>): Defender[] {
  const { success } = outcomeOf(attack);
  return respondentsOf(attack, TEST).map((defender) => {
    const mayDefend = success && !isCaughtOffGuard(attack, defender.uuid);
    return mayDefend || defender.answer ? defender : { ...defender, passed: true };
  });
}

export function termsOfDefence(attack: Card<AttackData>): DefenceTerms {
  const { data } = attack;
  return data.defence ? defenceAgainst(data, outcomeOf(attack), data.defence) : { ...defenceTerms(data), margin: 0 };
}

/** The attack from which this test, if it is a defence, takes its difficulty. */
export function attackBehind({ data, parent }: Card<TestData>): Card<AttackData> | undefined {
  const attack = data.purpose === "defence" ? asCard(parent, ATTACK) : undefined;
  return attack?.data.defence ? attack : undefined;
}

/** A defence against its attack as that now stands, since the GM may have corrected it. Any other test as it is. */
export function withPresentTerms(card: Card<TestData>): Card<TestData> {
  const attack = attackBehind(card);
  if (!attack) return card;
  const { difficulty, margin } = termsOfDefence(attack);
  const data = { ...card.data, difficulty, margin };
  // It has no die to keep, should a correction put the attack beyond its scores.
  if (data.method && !allowsWithoutRoll(testOf(data))) throw new Refusal("LOSS.refuse.sureDefence");
  return { ...card, data };
}

/** With no defender, what the attack is worth unopposed. */
export function exchangeWith(attack: Card<AttackData>, defender?: Defender): Exchange {
  const isDefended = defender?.answer !== undefined && outcomeOf(withPresentTerms(defender.answer)).success;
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
