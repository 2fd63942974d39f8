import { optionalInteger, requireFaces, requireInteger } from "../../../core/rules/checks.ts";
import { chanceOfAtLeast } from "../../../core/rules/odds.ts";
import { sum } from "../../../core/rules/sum.ts";
import type { Characteristic } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { fixedPart, waysOf, type Test } from "./test.ts";

export const WEAPON_DICE = { least: 1, most: 3 } as const;

/** C9: the total that a defence must reach to stop an attack. */
export function defenceTarget(attack: number, house: House = DEFAULT_HOUSE): number {
  return house.attackerWinsTies ? attack + 1 : attack;
}

/** C9: the total that an attack must reach to get past a defence. */
export function attackTarget(defence: number, house: House = DEFAULT_HOUSE): number {
  return house.attackerWinsTies ? defence : defence + 1;
}

/** C9. */
export function hits(attack: number, defence: number, house: House = DEFAULT_HOUSE): boolean {
  return requireInteger("attack", attack) >= attackTarget(requireInteger("defence", defence), house);
}

/** C9: the chance that an attack gets past a defence when neither is rolled yet. */
export function hitOdds(
  attack: Omit<Test, "difficulty">,
  defence: Omit<Test, "difficulty">,
  house: House = DEFAULT_HOUSE,
): number {
  const attacks = waysOf(attack.rank);
  const defences = waysOf(defence.rank);
  const handicap = fixedPart(defence) - fixedPart(attack);
  const wins = defences.map((count, dice) => count * chanceOfAtLeast(attacks, attackTarget(dice + handicap, house)));
  return sum(wins) / sum(defences);
}

/** C10. */
export function damageCharacteristic(ranged: boolean): Characteristic {
  return ranged ? "acuite" : "vigueur";
}

export interface Blow {
  dice: number;
  characteristic: number;
  modifier?: number;
  aspect?: boolean;
  protection?: number;
}

export interface Damage {
  /** Before armour. */
  total: number;
  /** The Vitalité lost. */
  dealt: number;
}

/** C10. The dice count as they fall, whatever the attacker's rank. */
export function damage(blow: Blow, faces: readonly number[]): Damage {
  const dice = requireInteger("dice", blow.dice, WEAPON_DICE.least, WEAPON_DICE.most);
  const total = Math.max(sum(requireFaces(faces, 6, dice)) + fixedPart({ ...blow, rank: 0 }), 0);
  return { total, dealt: Math.max(total - optionalInteger("protection", blow.protection, 0), 0) };
}
