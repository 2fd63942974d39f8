import { requireFaces, requireInteger } from "../../../core/rules/checks.ts";
import { sum } from "../../../core/rules/sum.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { rescale, type Scale } from "./scale.ts";
import { BASE_DIFFICULTY, type Outcome, type Test } from "./test.ts";

/** L25. A class's place in this list is its damage. */
export const WEAPON_CLASSES = ["unarmed", "small", "short", "long", "bastard", "massive"] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

export function weaponOf(weaponClass: WeaponClass, house: House = DEFAULT_HOUSE): { damage: number; cost: number } {
  const damage = WEAPON_CLASSES.indexOf(weaponClass);
  return { damage, cost: house.weaponCosts[damage] ?? 1 };
}

/** L21. The defender suffers the declared raises, and no other: like imposed ones, they earn nothing. */
export function defenceTerms(attack: Pick<Test, "raises">): { difficulty: number; imposed: number } {
  return { difficulty: BASE_DIFFICULTY, imposed: attack.raises ?? 0 };
}

export interface Exchange {
  hit: boolean;
  effects: number;
  /** Free raises for the defender's next action. */
  banked: number;
}

/** L21. */
export function exchange(attack: Pick<Test, "raises">, outcome: Outcome, defended: boolean): Exchange {
  const hit = outcome.success && !defended;
  return { hit, effects: hit ? outcome.effects : 0, banked: hit ? 0 : (attack.raises ?? 0) };
}

/** L28. */
export function fellsMinion({ effects }: Exchange, byCharacter: boolean): boolean {
  return byCharacter && effects > 0;
}

export interface Blow {
  weapon: number;
  modifier?: number;
  armour?: number;
  from?: Scale;
  to?: Scale;
}

/** L25 and L14. Damage dice never explode; armour counts at its wearer's Échelle. */
export function damage(blow: Blow, faces: readonly number[]): { rolled: number; scaled: number; taken: number } {
  const { weapon, modifier = 0, armour = 0, from = "human", to = "human" } = blow;
  const dice = sum(requireFaces(faces, 10, faces.length || 1));
  const rolled = Math.max(0, dice + requireInteger("weapon", weapon) + requireInteger("modifier", modifier));
  const scaled = rescale(rolled, from, to);
  return { rolled, scaled, taken: Math.max(0, scaled - requireInteger("armour", armour, 0)) };
}
