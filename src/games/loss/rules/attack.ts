import { requireFaces, requireInteger, sum } from "../../../core/rules/index.ts";
import { DEFAULT_HOUSE, type DefenceRule, type House } from "./house.ts";
import { WEAPON_CLASSES, type WeaponClass } from "./weapon-classes.ts";
import { rescale, type Scale } from "./scale.ts";
import { type Outcome, type Test, USUAL_DIFFICULTY } from "./test.ts";

export { WEAPON_CLASSES, type WeaponClass };

export function weaponOf(weaponClass: WeaponClass, house: House = DEFAULT_HOUSE): { damage: number; cost: number } {
  const damage = WEAPON_CLASSES.indexOf(weaponClass);
  return { damage, cost: house.weaponCosts[damage] ?? 1 };
}

/** The defender suffers the declared raises, and no other: like imposed ones, they earn nothing. */
export function defenceTerms(attack: Pick<Test, "raises">): { difficulty: number; imposed: number } {
  return { difficulty: USUAL_DIFFICULTY, imposed: attack.raises ?? 0 };
}

export interface DefenceTerms {
  difficulty: number;
  imposed: number;
  /** How far past its own target the defence must go. */
  margin: number;
}

/** Opposed to the attack, a defence faces its difficulty and must match its margin. Otherwise it faces 15. */
export function defenceAgainst(
  attack: Pick<Test, "difficulty" | "raises">,
  { total, target }: Pick<Outcome, "total" | "target">,
  rule: DefenceRule = DEFAULT_HOUSE.defence,
): DefenceTerms {
  if (rule === "success") return { ...defenceTerms(attack), margin: 0 };
  return { ...defenceTerms(attack), difficulty: attack.difficulty, margin: Math.max(0, total - target) };
}

export interface Exchange {
  hit: boolean;
  effects: number;
  /** Free raises for the defender's next action. */
  banked: number;
}

/** A hit turns the raises into effects. Otherwise the declared ones go to the defender. */
export function exchange(attack: Pick<Test, "raises">, outcome: Outcome, defended: boolean): Exchange {
  const hit = outcome.success && !defended;
  if (hit) return { hit, effects: outcome.effects, banked: 0 };
  return { hit, effects: 0, banked: attack.raises ?? 0 };
}

/** A player character's hit with at least one raise puts a sbire out, with no damage roll. */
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

export interface Damage {
  rolled: number;
  scaled: number;
  taken: number;
}

/** What a blow does when its dice add up to this. Armour counts at its wearer's Échelle. */
export function damageFrom(blow: Blow, dice: number): Damage {
  const { weapon, modifier = 0, armour = 0, from = "human", to = "human" } = blow;
  const rolled = Math.max(0, dice + requireInteger("weapon", weapon) + requireInteger("modifier", modifier));
  const scaled = rescale(rolled, from, to);
  return { rolled, scaled, taken: Math.max(0, scaled - requireInteger("armour", armour, 0)) };
}

/** Damage dice never explode. */
export function damage(blow: Blow, faces: readonly number[]): Damage {
  return damageFrom(blow, sum(requireFaces(faces, 10, Math.max(faces.length, 1))));
}
