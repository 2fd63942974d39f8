/** What an attack may come to, before any die. */
import { facesOf, waysToRoll } from "../../../core/rules/index.ts";
import { type Blow, damageFrom } from "./attack.ts";
import { dieReaches } from "./die.ts";
import type { DefenceRule } from "./house.ts";
import { bonusOf, targetOf, type Test } from "./test.ts";

/** Chains that count for more than this, either way, are too rare to change a floating-point sum. */
const FARTHEST = 170;

/** What the die must count for. */
export function dieNeededFor(test: Test): number {
  return targetOf(test) - bonusOf(test);
}

/** A defender whose scores are enough succeeds without a roll. */
function defenceFails(needed: number): number {
  return needed <= 0 ? 0 : 1 - dieReaches(needed);
}

/** The exact chance that an attack succeeds and is not stopped. `defence` is that test against a margin of 0. */
export function hitOdds(attack: Test, defence: Test | undefined, rule: DefenceRule): number {
  const needed = dieNeededFor(attack);
  if (!defence) return dieReaches(needed);
  const neededToStop = dieNeededFor(defence);
  if (rule === "success") return dieReaches(needed) * defenceFails(neededToStop);
  let chance = 0;
  for (let die = Math.max(needed, -FARTHEST); die <= FARTHEST; die++) {
    const margin = die - needed;
    chance += (dieReaches(die) - dieReaches(die + 1)) * defenceFails(neededToStop + margin);
  }
  return chance;
}

export interface DamageForecast<Result> {
  least: number;
  most: number;
  /** The result with the most chances, the milder one among equals. */
  likeliest: Result;
}

/** What gets through of a blow of so many d10s. `resultOf` names the wound that an amount leaves. */
export function damageForecast<Result>(
  blow: Blow,
  dice: number,
  resultOf: (taken: number) => Result,
): DamageForecast<Result> {
  const ways = waysToRoll(Array.from({ length: dice }, () => facesOf(10)));
  const waysByResult = new Map<Result, number>();
  for (let total = dice; total <= 10 * dice; total++) {
    const result = resultOf(damageFrom(blow, total).taken);
    waysByResult.set(result, (waysByResult.get(result) ?? 0) + (ways[total] ?? 0));
  }
  const [likeliest] = [...waysByResult].reduce((best, next) => (next[1] > best[1] ? next : best));
  return { least: damageFrom(blow, dice).taken, most: damageFrom(blow, 10 * dice).taken, likeliest };
}
