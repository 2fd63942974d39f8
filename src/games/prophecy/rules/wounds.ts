import { sum } from "../../../core/rules/index.ts";

export const WOUNDS = ["scratch", "light", "serious", "fatal", "death"] as const;
export type Wound = (typeof WOUNDS)[number];

/** A number of boxes at each level. */
export type Boxes = Record<Wound, number>;

/** The points of damage that each level spans. */
export const WOUND_STEP = 10;
export const WOUND_MALUS: Boxes = { scratch: 0, light: 1, serious: 3, fatal: 5, death: 5 };

export function woundOf(damage: number, raisedBy = 0): Wound | null {
  if (damage <= 0) return null;
  return WOUNDS[Math.ceil(damage / WOUND_STEP) - 1 + raisedBy] ?? "death";
}

export function woundBoxes(resistance: number, will: number): Boxes {
  const score = resistance + will;
  if (score >= 20) return { scratch: 3, light: 4, serious: 3, fatal: 2, death: 1 };
  if (score >= 15) return { scratch: 3, light: 3, serious: 2, fatal: 2, death: 1 };
  if (score >= 10) return { scratch: 3, light: 2, serious: 2, fatal: 1, death: 1 };
  if (score >= 5) return { scratch: 3, light: 2, serious: 1, fatal: 1, death: 1 };
  return { scratch: 2, light: 1, serious: 1, fatal: 1, death: 1 };
}

/** The level whose box is ticked, as a full one spills into the next. Null when no box is left. */
export function boxToTick(wound: Wound, ticked: Boxes, boxes: Boxes): Wound | null {
  return WOUNDS.slice(WOUNDS.indexOf(wound)).find((level) => ticked[level] < boxes[level]) ?? null;
}

/** The full levels that a wound went past on its way to the box that it ticked. */
export function levelsSpilled(wound: Wound, box: Wound): Wound[] {
  return WOUNDS.slice(WOUNDS.indexOf(wound), WOUNDS.indexOf(box));
}

export function worstWound(ticked: Boxes): Wound | null {
  return WOUNDS.findLast((level) => ticked[level] > 0) ?? null;
}

/** Only the worst wound counts. */
export function woundMalus(ticked: Boxes): number {
  return WOUND_MALUS[worstWound(ticked) ?? "scratch"];
}

/** The dead have none left, whatever their other boxes. */
export function boxesLeft(ticked: Boxes, boxes: Boxes): number {
  if (ticked.death > 0) return 0;
  return sum(WOUNDS.map((level) => Math.max(boxes[level] - ticked[level], 0)));
}

/** The level of each box that a rest clears, the lightest first. Rest does nothing for the dead. */
export function boxesHealed(ticked: Boxes, amount: number): Wound[] {
  if (ticked.death > 0) return [];
  const levels = WOUNDS.flatMap((level) => Array.from({ length: ticked[level] }, () => level));
  return levels.slice(0, amount);
}
