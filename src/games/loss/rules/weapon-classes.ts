/** A class's place in this list is its damage. */
export const WEAPON_CLASSES = ["unarmed", "small", "short", "long", "bastard", "massive"] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];
