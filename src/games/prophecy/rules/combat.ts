import { requireFaces, requireInteger } from "../../../core/rules/checks.ts";
import { sum } from "../../../core/rules/sum.ts";
import { SIDES } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { woundOf, type Wound } from "./wounds.ts";

export const DODGE_DIFFICULTY = 15;
export const RIPOSTE_LEAD = 2;

/** P11: each zone costs as many NR as its place in this list. */
export const ZONES = ["plain", "light", "bare", "vital"] as const;
export type Zone = (typeof ZONES)[number];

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

export interface Injury {
  /** The armour that counted. */
  armour: number;
  damage: number;
  wound: Wound | null;
}

/** P11: short of the zone's NR, the attack is a plain one and keeps them all. */
export function aim(zone: Zone, levels: number): Hit {
  const cost = requireInteger("zone", ZONES.indexOf(zone), 0);
  return levels >= cost ? { zone, levels: levels - cost } : { zone: "plain", levels };
}

/** P10. */
export function earnsRiposte(dodgeLevels: number, attackLevels: number): boolean {
  return dodgeLevels >= attackLevels + RIPOSTE_LEAD;
}

/** P14: `faces` holds the weapon's own d10, then one for each NR. */
export function damage(formula: DamageFormula, strength: number, levels: number, faces: readonly number[]): number {
  return formula.strength * strength + formula.bonus + sum(requireFaces(faces, SIDES, formula.dice + levels));
}

/** P11, P14: what gets through the armour, and the wound it deals before any spill. */
export function injury(
  rolled: number,
  worn: number,
  zone: Zone,
  house: Pick<House, "armourShare" | "vitalLevels"> = DEFAULT_HOUSE,
): Injury {
  const armour = Math.floor((worn * (house.armourShare[ZONES.indexOf(zone)] ?? 0)) / 100);
  const through = Math.max(rolled - armour, 0);
  return { armour, damage: through, wound: woundOf(through, zone === "vital" ? house.vitalLevels : 0) };
}
