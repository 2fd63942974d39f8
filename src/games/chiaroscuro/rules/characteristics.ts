export const SIDES = ["clair", "obscur"] as const;
export type Side = (typeof SIDES)[number];

/** Each Clair characteristic faces the Obscur one at the same place. */
export const BY_SIDE = {
  clair: ["intellect", "vigueur", "aura", "agilite"],
  obscur: ["intuition", "constitution", "volonte", "acuite"],
} as const;

export const CHARACTERISTICS = [...BY_SIDE.clair, ...BY_SIDE.obscur] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Scores = Readonly<Record<Characteristic, number>>;

export const SCORE = { least: 1, average: 3, mostAtCreation: 5, most: 7 } as const;

export function sideOf(characteristic: Characteristic): Side {
  return BY_SIDE.clair.some((id) => id === characteristic) ? "clair" : "obscur";
}
