import { phrase, type Phrase, sum } from "../../../core/rules/index.ts";
import {
  AGE_FIGURES,
  attributeAdjustment,
  CASTE_SKILL_LEVELS,
  CHARACTERISTIC_VALUES,
  type CreationSkill,
  FREE_SPECIALISATIONS,
  levelsCost,
  OUTSIDER_FACTOR,
  PRIVILEGE_FACTOR,
  skillPointsSpent,
  valuesLeft,
} from "./creation-figures.ts";
import { type Age, AGE_POOLS } from "./creation.ts";
import type { House } from "./house.ts";
import type { Points } from "./pools.ts";
import { type Attribute, ATTRIBUTES, type Characteristic, CHARACTERISTICS, usualAttribute } from "./scores.ts";

/** What a player has entered for a new character. */
export interface CreationScores {
  age: Age;
  isMage: boolean;
  /** The maximum of each pool. */
  pools: Points;
  attributes: Record<Attribute, number>;
  characteristics: Record<Characteristic, number>;
  /** Specialisations aside, whose price is not known. */
  skills: readonly CreationSkill[];
  specialisations: number;
  /** The listed cost of each. */
  privileges: readonly number[];
  /** Disciplines and spheres. */
  magic: readonly number[];
  /** The complexity of each. */
  spells: readonly number[];
}

export interface Tally {
  spent: number;
  /** Null when neither the rules nor the GM set one. */
  budget: number | null;
  warnings: Phrase[];
  /** Where there are set values to place: those that no score has taken yet. */
  left?: number[];
}

export type Tallies = Record<
  "pools" | "attributes" | "characteristics" | "skills" | "casteSkills" | "specialisations" | "privileges" | "magic",
  Tally
>;

function tally(spent: number, budget: number | null): Tally {
  return { spent, budget, warnings: [] };
}

/** What each Attribut gains or loses from its two Caractéristiques. */
export function attributeAdjustments(characteristics: Record<Characteristic, number>): Record<Attribute, number> {
  const entries = ATTRIBUTES.map((attribute) => {
    const pair = CHARACTERISTICS.filter((id) => usualAttribute(id) === attribute);
    return [attribute, attributeAdjustment(sum(pair.map((id) => characteristics[id])))];
  });
  return Object.fromEntries(entries) as Record<Attribute, number>;
}

/** Scores that are set values plus a modifier each. The GM's own budget does away with the set values. */
function placingTally<Id extends string>(
  scores: Record<Id, number>,
  modifiers: Partial<Record<Id, number>>,
  values: readonly number[],
  houseBudget: number,
): Tally {
  const ids = Object.keys(scores) as Id[];
  const spent = sum(ids.map((id) => scores[id]));
  if (houseBudget > 0) return tally(spent, houseBudget);
  const placed = ids.map((id) => scores[id] - (modifiers[id] ?? 0));
  const budget = sum(values) + sum(ids.map((id) => modifiers[id] ?? 0));
  return { ...tally(spent, budget), left: valuesLeft(values, placed) };
}

function poolsTally({ age, pools }: CreationScores): Tally {
  const { mastery, luck, split } = AGE_POOLS[age];
  const added = [pools.mastery - mastery, pools.luck - luck];
  const isBelowBase = added.some((points) => points < 0);
  const warnings = isBelowBase ? [phrase("PROPHECY.creation.belowBase", { mastery, luck })] : [];
  return { ...tally(sum(added), split), warnings };
}

function characteristicsTally({ age, characteristics }: CreationScores, house: House): Tally {
  const { modifiers } = AGE_FIGURES[age];
  const isOffScale = Object.values(characteristics).some((score) => score < 1 || score > 10);
  return {
    ...placingTally(characteristics, modifiers, CHARACTERISTIC_VALUES, house.characteristicBudget),
    warnings: isOffScale ? [phrase("PROPHECY.creation.offScale")] : [],
  };
}

/** The GM's own budget is a plain sum of levels. */
function skillsTally({ age, skills }: CreationScores, { skillBudget }: House): Tally {
  if (skillBudget > 0) return tally(sum(skills.map(({ value }) => value)), skillBudget);
  return tally(skillPointsSpent(skills), AGE_FIGURES[age].skillPoints);
}

function magicCost({ magic, spells, isMage }: CreationScores): number {
  const cost = sum(magic.map((level) => levelsCost(level))) + sum(spells);
  return isMage ? cost : cost * OUTSIDER_FACTOR;
}

/** The counters of a new character, and what is out of bounds. Nothing here blocks. */
export function tallyCreation(scores: CreationScores, house: House): Tallies {
  const adjustments = attributeAdjustments(scores.characteristics);
  return {
    pools: poolsTally(scores),
    attributes: placingTally(scores.attributes, adjustments, AGE_FIGURES[scores.age].attributes, house.attributeBudget),
    characteristics: characteristicsTally(scores, house),
    skills: skillsTally(scores, house),
    casteSkills: tally(scores.skills.filter(({ casteSkill }) => casteSkill).length, CASTE_SKILL_LEVELS.length),
    specialisations: tally(scores.specialisations, FREE_SPECIALISATIONS),
    // No source says which points pay for these two, so they have no budget.
    privileges: tally(sum(scores.privileges) * PRIVILEGE_FACTOR, null),
    magic: tally(magicCost(scores), null),
  };
}
