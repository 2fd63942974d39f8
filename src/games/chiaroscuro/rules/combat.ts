import { chanceOfAtLeast, optionalInteger, requireFaces, requireInteger, sum } from "../../../core/rules/index.ts";
import type { Characteristic } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { fixedPart, waysOf, type Test } from "./test.ts";

export const WEAPON_DICE = { least: 1, most: 3 } as const;

/** The total that a defence must reach to stop an attack. */
export function defenceTarget(attack: number, house: House = DEFAULT_HOUSE): number {
  return house.attackerWinsTies ? attack + 1 : attack;
}

/** The total that an attack must reach to get past a defence. */
export function attackTarget(defence: number, house: House = DEFAULT_HOUSE): number {
  return house.attackerWinsTies ? defence : defence + 1;
}

export function hits(attack: number, defence: number, house: House = DEFAULT_HOUSE): boolean {
  return requireInteger("attack", attack) >= attackTarget(requireInteger("defence", defence), house);
}

/** The chance that an attack gets past a defence when neither is rolled yet. */
export function hitOdds(
  attack: Omit<Test, "difficulty">,
  defence: Omit<Test, "difficulty">,
  house: House = DEFAULT_HOUSE,
): number {
  const attacks = waysOf(attack.rank);
  const defences = waysOf(defence.rank);
  const handicap = fixedPart(defence) - fixedPart(attack);
  const wins = defences.map((ways, rolled) => ways * chanceOfAtLeast(attacks, attackTarget(rolled + handicap, house)));
  return sum(wins) / sum(defences);
}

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

/** The dice count as they fall, whatever the attacker's rank. */
export function damage(blow: Blow, faces: readonly number[]): Damage {
  const dice = requireInteger("dice", blow.dice, WEAPON_DICE.least, WEAPON_DICE.most);
  const rolled = sum(requireFaces(faces, 6, dice));
  const total = Math.max(rolled + fixedPart(blow), 0);
  const protection = optionalInteger("protection", blow.protection, 0);
  return { total, dealt: Math.max(total - protection, 0) };
}

/** Armours do not add up: the best one worn counts. */
export function bestArmour<Armour extends { protection: number; worn: boolean }>(
  armours: readonly Armour[],
): Armour | undefined {
  const [best] = armours.filter(({ worn }) => worn).sort((a, b) => b.protection - a.protection);
  return best;
}
