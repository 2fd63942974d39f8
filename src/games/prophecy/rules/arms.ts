/** What a weapon, an armour or a shield does beyond its damage and its protection. */

export const HANDS = 2;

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
