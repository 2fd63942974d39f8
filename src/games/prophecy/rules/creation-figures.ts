/** The figures that a new character is built from. They come from fan tools, and only ever inform. */
import { sum } from "../../../core/rules/index.ts";
import type { Age } from "./creation.ts";
import type { Characteristic } from "./scores.ts";

interface AgeFigures {
  /** The values to place among the four Attributs. */
  attributes: readonly number[];
  skillPoints: number;
  modifiers: Partial<Record<Characteristic, number>>;
}

export const AGE_FIGURES: Record<Age, AgeFigures> = {
  child: {
    attributes: [4, 4, 4, 3],
    skillPoints: 70,
    modifiers: { strength: -2, resistance: -2, perception: 1, empathy: 2, presence: 1 },
  },
  adolescent: {
    attributes: [5, 4, 4, 3],
    skillPoints: 90,
    modifiers: { strength: -1, resistance: -1, perception: 1, empathy: 1 },
  },
  adult: { attributes: [5, 5, 4, 3], skillPoints: 110, modifiers: {} },
  elder: {
    attributes: [6, 5, 4, 3],
    skillPoints: 130,
    modifiers: { strength: -1, resistance: -1, perception: -1, intelligence: 1, will: 1, presence: 1 },
  },
  venerable: {
    attributes: [6, 6, 4, 3],
    skillPoints: 150,
    modifiers: {
      strength: -2,
      resistance: -1,
      perception: -1,
      coordination: -1,
      intelligence: 1,
      will: 1,
      empathy: 1,
      presence: 1,
    },
  },
};

/** To place among the Caractéristiques, before age. */
export const CHARACTERISTIC_VALUES = [7, 6, 6, 5, 5, 4, 4, 3];
/** The levels at which the caste skills start free. */
export const CASTE_SKILL_LEVELS = [6, 6, 5, 5, 4];
export const FREE_SPECIALISATIONS = 1;
/** A privilege costs this many times what the book lists. */
export const PRIVILEGE_FACTOR = 3;
/** On a skill reserved to another caste, and on the magic of whoever is no mage. */
export const OUTSIDER_FACTOR = 2;

const LOWEST_ADJUSTMENT = -3;
/** The sum of an Attribut's two Caractéristiques from which its adjustment is one higher. */
const ADJUSTMENT_STEPS = [3, 6, 9, 12, 14, 16, 18, 20];

export function attributeAdjustment(pairSum: number): number {
  return LOWEST_ADJUSTMENT + ADJUSTMENT_STEPS.filter((step) => pairSum >= step).length;
}

/** Each level beyond the free ones costs its own number. */
export function levelsCost(level: number, free = 0): number {
  const costUpTo = (top: number): number => (top * (top + 1)) / 2;
  return Math.max(costUpTo(level) - costUpTo(free), 0);
}

export interface CreationSkill {
  value: number;
  casteSkill: boolean;
  otherCaste: boolean;
}

/** The highest caste skills get the highest free levels, which is the cheapest way to place them. */
export function skillPointsSpent(skills: readonly CreationSkill[]): number {
  const ofCaste = skills.filter(({ casteSkill }) => casteSkill).toSorted((a, b) => b.value - a.value);
  return sum(
    skills.map((skill) => {
      const cost = levelsCost(skill.value, CASTE_SKILL_LEVELS[ofCaste.indexOf(skill)]);
      return skill.otherCaste && !skill.casteSkill ? cost * OUTSIDER_FACTOR : cost;
    }),
  );
}

/** The values that none of these scores has taken. */
export function valuesLeft(values: readonly number[], placed: readonly number[]): number[] {
  const left = [...values];
  for (const score of placed) {
    if (left.includes(score)) left.splice(left.indexOf(score), 1);
  }
  return left;
}
