/** What an attack may come to, before any die is rolled. */
import { facesOf, sum, waysToRoll } from "../../../core/rules/index.ts";
import { type Blow, defenceTarget } from "./combat.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { chanceOfReaching, fixedPart, type Test, waysOf } from "./test.ts";
import { type Condition, condition } from "./vitality.ts";

type OpenTest = Omit<Test, "difficulty">;

/** The chance of hitting a target that sees the attack's total, then picks its best defence. With none, it is hit. */
export function oddsThroughDefences(
  attack: OpenTest,
  defences: readonly OpenTest[],
  house: House = DEFAULT_HOUSE,
): number {
  const attacks = waysOf(attack.rank);
  const bonus = fixedPart(attack);
  const chances = defences.map(chanceOfReaching);
  const landings = attacks.map((ways, rolled) => {
    const toReach = defenceTarget(rolled + bonus, house);
    return ways * (1 - Math.max(0, ...chances.map((chanceOf) => chanceOf(toReach))));
  });
  return sum(landings) / sum(attacks);
}

export interface WoundForecast {
  /** The bounds of the Vitalité lost. */
  least: number;
  most: number;
  /** The state that the blow most often leaves; the milder among equals. */
  likeliest: Condition;
}

export function woundForecast(blow: Blow, vitality: number): WoundForecast {
  const bonus = fixedPart(blow) - (blow.protection ?? 0);
  const lossAt = (rolled: number): number => Math.max(rolled + bonus, 0);
  const waysByState = new Map<Condition, number>();
  const dice = Array.from({ length: blow.dice }, () => facesOf(6));
  for (const [rolled, ways] of waysToRoll(dice).entries()) {
    const state = condition(vitality - lossAt(rolled));
    waysByState.set(state, (waysByState.get(state) ?? 0) + ways);
  }
  const [likeliest] = [...waysByState].reduce((best, next) => (next[1] > best[1] ? next : best));
  return { least: lossAt(blow.dice), most: lossAt(blow.dice * 6), likeliest };
}
