export const WOUNDS = ["scratch", "light", "serious", "fatal", "death"] as const;
export type Wound = (typeof WOUNDS)[number];

/** A number of boxes at each level. */
export type Boxes = Record<Wound, number>;

export const WOUND_STEP = 10;
export const WOUND_MALUS: Boxes = { scratch: 0, light: 1, serious: 3, fatal: 5, death: 5 };

/** P14. */
export function woundOf(damage: number, raisedBy = 0): Wound | null {
  if (damage <= 0) return null;
  return WOUNDS[Math.ceil(damage / WOUND_STEP) - 1 + raisedBy] ?? "death";
}

/** P15. */
export function woundBoxes(resistance: number, will: number): Boxes {
  const score = resistance + will;
  if (score >= 20) return { scratch: 3, light: 4, serious: 3, fatal: 2, death: 1 };
  if (score >= 15) return { scratch: 3, light: 3, serious: 2, fatal: 2, death: 1 };
  if (score >= 10) return { scratch: 3, light: 2, serious: 2, fatal: 1, death: 1 };
  if (score >= 5) return { scratch: 3, light: 2, serious: 1, fatal: 1, death: 1 };
  return { scratch: 2, light: 1, serious: 1, fatal: 1, death: 1 };
}

/** P14: the level whose box is ticked, as a full one spills into the next. Null when no box is left. */
export function boxToTick(wound: Wound, ticked: Boxes, boxes: Boxes): Wound | null {
  return WOUNDS.slice(WOUNDS.indexOf(wound)).find((level) => ticked[level] < boxes[level]) ?? null;
}

export function worstWound(ticked: Boxes): Wound | null {
  return WOUNDS.findLast((level) => ticked[level] > 0) ?? null;
}

/** P15: only the worst wound counts. */
export function woundMalus(ticked: Boxes): number {
  return WOUND_MALUS[worstWound(ticked) ?? "scratch"];
}
