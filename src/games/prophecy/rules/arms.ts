/** What a weapon, an armour or a shield does beyond its damage and its protection. */
import { WEAPON_SKILLS } from "./scores.ts";

export const HANDS = 2;
export const SHIELD_SKILL = "shield";

export const ARMOUR_EFFECTS = ["normal", "halves", "ignores"] as const;
export type ArmourEffect = (typeof ARMOUR_EFFECTS)[number];

/** In metres; 0 where the weapon has none. */
export interface Range {
  effective: number;
  max: number;
}

/** Wear lowers protection point for point. */
export function protectionLeft({ protection, wear }: { protection: number; wear: number }): number {
  return Math.max(protection - wear, 0);
}

/** What a weapon leaves of a protection, before the zone takes its share. */
export function armourAgainst(effect: ArmourEffect, protection: number): number {
  if (effect === "ignores") return 0;
  return effect === "halves" ? Math.floor(protection / 2) : protection;
}

/** Within the effective range, past it, or past the maximum. An unknown distance is near. */
export function reachAt({ effective, max }: Range, metres = 0): "near" | "far" | "beyond" {
  if (max > 0 && metres > max) return "beyond";
  return effective > 0 && metres > effective ? "far" : "near";
}

function isFired(skill: string): boolean {
  return WEAPON_SKILLS[skill] === "manual";
}

export function isShotWith(skill: string): boolean {
  return skill === "thrownWeapons" || isFired(skill);
}

/** Neither a bow, nor fists and fangs. */
export function canParryWith(skill: string, hands: number): boolean {
  return hands > 0 && skill !== "brawling" && !isFired(skill);
}
