import { type Phrase, phrase, sum } from "../../../core/rules/index.ts";
import type { House } from "./house.ts";
import { type Category, MASTERY, type SkillUse, skillRatio, startingMasteries } from "./skills.ts";
import { BEST_SCORE, PRIMARY_IDS, type Scores, TRAIT_IDS, type Trait, WORST_TRAIT } from "./traits.ts";

export interface BuildSkill {
  name: string;
  category: Category;
  use: SkillUse;
  mastery: number;
  /** Skills given up in its favour. */
  specialisations: number;
}

/** The choices made for a character, as the creation guide checks them. */
export interface Build {
  /** As typed, before Talents. */
  traits: Readonly<Record<Trait, number>>;
  scores: Scores;
  skills: readonly BuildSkill[];
  literate: boolean;
  ward: boolean;
}

export type CounterId = "traits" | "skills" | "mastery";

export interface Counter {
  spent: number;
  /** 0 when the Argyle has set none. */
  budget: number;
}

function combatMasteries({ skills }: Build): number[] {
  return skills
    .filter(({ use }) => use === "combat")
    .map(({ mastery }) => mastery)
    .sort((a, b) => a - b);
}

function masteryPoints(masteries: readonly number[]): number {
  return sum(masteries.map((mastery) => MASTERY.worst - mastery));
}

/** Points are counted down from the worst score; what a Ward starts with is free. */
export function creationCounters(build: Build, house: House): Record<CounterId, Counter> {
  const free = masteryPoints(startingMasteries(build.ward, combatMasteries(build).length));
  const bought = masteryPoints(build.skills.map(({ mastery }) => mastery)) - free;
  return {
    traits: { spent: sum(TRAIT_IDS.map((id) => WORST_TRAIT - build.traits[id])), budget: house.traitBudget },
    skills: { spent: sum(build.skills.map((skill) => 1 + skill.specialisations)), budget: house.skillBudget },
    mastery: { spent: Math.max(0, bought), budget: house.masteryBudget },
  };
}

export function traitWarnings({ scores }: Build): Phrase[] {
  const isOffScale =
    TRAIT_IDS.some((id) => scores[id] > WORST_TRAIT) || PRIMARY_IDS.some((id) => scores[id] > 2 * WORST_TRAIT);
  const isPeerless = [...TRAIT_IDS, ...PRIMARY_IDS].some((id) => scores[id] < BEST_SCORE);
  const warnings: Phrase[] = [];
  if (isPeerless) warnings.push(phrase("NADIR.warn.peerless"));
  if (isOffScale) warnings.push(phrase("NADIR.warn.offScale"));
  return warnings;
}

export function skillWarnings({ skills, literate }: Build): Phrase[] {
  const warnings = skills
    .filter(({ mastery }) => mastery > MASTERY.worst || mastery < MASTERY.best)
    .map(({ name }) => phrase("NADIR.warn.mastery", { name }));
  const categories = skills.map(({ category }) => category);
  if (!skillRatio(categories, literate).balanced) {
    warnings.push(phrase(literate ? "NADIR.warn.ratioLiterate" : "NADIR.warn.ratioIlliterate"));
  }
  return warnings;
}

export function combatWarnings(build: Build): Phrase[] {
  const held = combatMasteries(build);
  if (held.length === 0) return [phrase("NADIR.warn.noCombatSkill")];
  const due = startingMasteries(build.ward, held.length);
  const isShort = build.ward && due.some((mastery, index) => (held[index] ?? mastery) > mastery);
  return isShort ? [phrase("NADIR.warn.wardSpread")] : [];
}
