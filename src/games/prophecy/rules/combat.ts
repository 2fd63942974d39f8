import { requireFaces, requireInteger, sum } from "../../../core/rules/index.ts";
import { SIDES } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { type Zone, ZONES } from "./zones.ts";
import { woundOf, type Wound } from "./wounds.ts";

export { type Zone, ZONES };

/** The ND of a dodge, whatever the attack rolled. */
export const DODGE_DIFFICULTY = 15;
/** The NR that a dodge needs beyond the attack's to earn a riposte. */
export const RIPOSTE_LEAD = 2;

export interface Hit {
  zone: Zone;
  /** The NR left for damage. */
  levels: number;
}

/** A weapon's formula: Force × `strength` + `bonus` + `dice` d10. */
export interface DamageFormula {
  strength: number;
  bonus: number;
  dice: number;
}

/** What someone with no weapon strikes with. */
export const UNARMED_SKILL = "brawling";

export function unarmedDamage(house: Pick<House, "unarmedDice">): DamageFormula {
  return { strength: 1, bonus: 0, dice: house.unarmedDice };
}

export interface Injury {
  /** The armour that counted. */
  armour: number;
  damage: number;
  wound: Wound | null;
}

/** Short of the zone's NR, the attack is a plain one and keeps them all. */
export function aim(zone: Zone, levels: number): Hit {
  const cost = requireInteger("zone", ZONES.indexOf(zone), 0);
  return levels >= cost ? { zone, levels: levels - cost } : { zone: "plain", levels };
}

export function earnsRiposte(dodgeLevels: number, attackLevels: number): boolean {
  return dodgeLevels >= attackLevels + RIPOSTE_LEAD;
}

/** The part of a weapon's damage that needs no die. */
export function flatDamage(formula: DamageFormula, strength: number): number {
  return formula.strength * strength + formula.bonus;
}

/** `faces` holds the weapon's own d10, then one for each NR. */
export function damage(formula: DamageFormula, strength: number, levels: number, faces: readonly number[]): number {
  return flatDamage(formula, strength) + sum(requireFaces(faces, SIDES, formula.dice + levels));
}

/** The percentage of the armour that counts in a zone. */
export function armourShareIn(zone: Zone, house: Pick<House, "armourShare">): number {
  return house.armourShare[ZONES.indexOf(zone)] ?? 0;
}

/** The wound levels that a hit in a zone adds. */
export function levelsAddedIn(zone: Zone, house: Pick<House, "vitalLevels">): number {
  return zone === "vital" ? house.vitalLevels : 0;
}

/** What gets through the armour, and the wound it deals before any spill. */
export function injury(
  rolled: number,
  worn: number,
  zone: Zone,
  house: Pick<House, "armourShare" | "vitalLevels"> = DEFAULT_HOUSE,
): Injury {
  const armour = Math.floor((worn * armourShareIn(zone, house)) / 100);
  const through = Math.max(rolled - armour, 0);
  return { armour, damage: through, wound: woundOf(through, levelsAddedIn(zone, house)) };
}
