import { type Phrase, phrase } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/sum.ts";
import type { House } from "./house.ts";
import { type Category, MASTERY, type Use, skillRatio, startingMasteries } from "./skills.ts";
import { BEST_SCORE, PRIMARY_IDS, type Scores, TRAIT_IDS, type Trait, WORST_TRAIT } from "./traits.ts";

export interface DraftSkill {
  name: string;
  category: Category;
  use: Use;
  mastery: number;
  /** Skills given up in its favour. */
  specialisations: number;
}

export interface Draft {
  /** As typed, before Talents. */
  traits: Readonly<Record<Trait, number>>;
  scores: Scores;
  skills: readonly DraftSkill[];
  literate: boolean;
  ward: boolean;
}

export interface Counter {
  spent: number;
  /** 0 when the Argyle has set none. */
  budget: number;
}

function combatMasteries({ skills }: Draft): number[] {
  return skills
    .filter(({ use }) => use === "combat")
    .map(({ mastery }) => mastery)
    .sort((a, b) => a - b);
}

/** Points are counted down from the worst score; what a Ward starts with is free. */
export function counters(draft: Draft, house: House): Record<"traits" | "skills" | "mastery", Counter> {
  const below = (masteries: number[]): number => sum(masteries.map((mastery) => MASTERY.worst - mastery));
  const free = below(startingMasteries(draft.ward, combatMasteries(draft).length));
  const bought = below(draft.skills.map(({ mastery }) => mastery)) - free;
  return {
    traits: { spent: sum(TRAIT_IDS.map((id) => WORST_TRAIT - draft.traits[id])), budget: house.traitBudget },
    skills: { spent: sum(draft.skills.map((skill) => 1 + skill.specialisations)), budget: house.skillBudget },
    mastery: { spent: Math.max(0, bought), budget: house.masteryBudget },
  };
}

export function traitWarnings({ scores }: Draft): Phrase[] {
  const offScale =
    TRAIT_IDS.some((id) => scores[id] > WORST_TRAIT) || PRIMARY_IDS.some((id) => scores[id] > 2 * WORST_TRAIT);
  const peerless = [...TRAIT_IDS, ...PRIMARY_IDS].some((id) => scores[id] < BEST_SCORE);
  return [...(peerless ? [phrase("NADIR.warn.peerless")] : []), ...(offScale ? [phrase("NADIR.warn.offScale")] : [])];
}

export function skillWarnings({ skills, literate }: Draft): Phrase[] {
  const warnings = skills
    .filter(({ mastery }) => mastery > MASTERY.worst || mastery < MASTERY.best)
    .map(({ name }) => phrase("NADIR.warn.mastery", { name }));
  const categories = skills.map(({ category }) => category);
  if (!skillRatio(categories, literate).balanced) {
    warnings.push(phrase(literate ? "NADIR.warn.ratioLiterate" : "NADIR.warn.ratioIlliterate"));
  }
  return warnings;
}

export function combatWarnings(draft: Draft): Phrase[] {
  const held = combatMasteries(draft);
  if (held.length === 0) return [phrase("NADIR.warn.noCombatSkill")];
  const due = startingMasteries(draft.ward, held.length);
  const short = draft.ward && due.some((mastery, index) => (held[index] ?? mastery) > mastery);
  return short ? [phrase("NADIR.warn.wardSpread")] : [];
}
