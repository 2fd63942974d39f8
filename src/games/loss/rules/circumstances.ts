/** Free raises count up, imposed ones down. */
export const CIRCUMSTANCES = {
  darkness: -2,
  lowerGround: -1,
  prone: -2,
  offHand: -2,
  higherGround: 1,
  targetProne: 2,
  behind: 2,
  surprise: 2,
  unaware: 0,
  aimedAction: 1,
  aimedRound: 2,
} as const;
export type Circumstance = keyof typeof CIRCUMSTANCES;
export const CIRCUMSTANCE_IDS = Object.keys(CIRCUMSTANCES) as Circumstance[];

/** The circumstances that bear on a defender too. */
export const DEFENCE_CIRCUMSTANCES: readonly Circumstance[] = [
  "darkness",
  "lowerGround",
  "prone",
  "offHand",
  "higherGround",
];

/** The rules give each of these pairs one line, so the first replaces the second. */
const REPLACED_BY: Partial<Record<Circumstance, Circumstance>> = { behind: "surprise", aimedAction: "aimedRound" };

/** The circumstances that count, out of those that hold. */
export function countedCircumstances(holding: readonly Circumstance[]): Circumstance[] {
  return [...new Set(holding)].filter((id) => !holding.some((other) => other === REPLACED_BY[id]));
}

/** A target that is surprised or unaware has no defence. */
export function deniesDefence(circumstances: readonly Circumstance[]): boolean {
  return circumstances.includes("surprise") || circumstances.includes("unaware");
}

export interface RangeBand {
  upTo: number;
  free: number;
  imposed: number;
  damageDice: number;
}

/** What the range of a shot is worth. `upTo` is in metres. */
const RANGES = {
  touching: { upTo: 0, free: 2, imposed: 0, damageDice: 1 },
  pointBlank: { upTo: 3, free: 1, imposed: 0, damageDice: 0 },
  short: { upTo: 15, free: 0, imposed: 0, damageDice: 0 },
  medium: { upTo: 30, free: 0, imposed: 1, damageDice: 0 },
  long: { upTo: 50, free: 0, imposed: 2, damageDice: 0 },
  veryLong: { upTo: 100, free: 0, imposed: 3, damageDice: 0 },
  extreme: { upTo: Infinity, free: 0, imposed: 4, damageDice: 0 },
} as const satisfies Record<string, RangeBand>;

/** The range between two tokens. Neighbours touch, unless the map's squares are too wide for that. */
export function metresApart({ metres, adjacent }: { metres: number; adjacent: boolean }): number {
  return adjacent && metres <= RANGES.pointBlank.upTo ? 0 : Math.round(metres * 10) / 10;
}

export function rangeAt(metres: number): RangeBand {
  return Object.values(RANGES).find((band) => metres <= band.upTo) ?? RANGES.extreme;
}
