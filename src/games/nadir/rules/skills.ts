import { type Part, Refusal, sumOf } from "../../../core/rules/index.ts";
import { type ScoreId, type Scores, isPrimary, isTrait, scoreLabel } from "./traits.ts";

export const CATEGORIES = ["savoirFaire", "connaissance"] as const;
export type Category = (typeof CATEGORIES)[number];

export const SKILL_USES = ["general", "combat", "dodge"] as const;
export type SkillUse = (typeof SKILL_USES)[number];

export const MASTERY = { worst: 1, best: -9 } as const;
/** What a skill gains for each skill given up in its favour. */
const SPECIALISATION_BONUS = -2;

/** The maîtrises that a Ward may start with, best first. */
export const WARD_SPREADS = [[-3, -1, 1], [-3, -3], [-5]] as const;

/** A TRAIT and a Trait, three Traits, or Élusivité alone for Esquive. */
function isFormula(formula: readonly string[]): formula is ScoreId[] {
  const [first = "", ...rest] = formula;
  if (first === "elusivite") return rest.length === 0;
  if (!rest.every(isTrait)) return false;
  if (isPrimary(first)) return rest.length === 1;
  return isTrait(first) && rest.length === 2;
}

export function baseParts(formula: readonly string[], scores: Scores): Part[] {
  if (!isFormula(formula)) {
    throw new Refusal("NADIR.refuse.formula", {}, "a formula is a TRAIT and a Trait, three Traits, or elusivite");
  }
  return formula.map((id) => ({ label: scoreLabel(id), value: scores[id] }));
}

export function skillBase(formula: readonly string[], scores: Scores): number {
  return sumOf(baseParts(formula, scores));
}

/** What the menus of a skill hold. Those that its use or its first term make needless are ignored. */
export interface FormulaMenus {
  use: SkillUse;
  first: ScoreId;
  second: ScoreId;
  third: ScoreId;
}

export function formulaOf({ use, first, second, third }: FormulaMenus): ScoreId[] {
  if (use === "dodge") return ["elusivite"];
  if (use === "combat") return ["acte", second];
  return isPrimary(first) ? [first, second] : [first, second, third];
}

export function trainingParts(mastery: number, specialisations: number): Part[] {
  return [
    { label: "NADIR.field.mastery", value: mastery },
    { label: "NADIR.part.specialisation", value: SPECIALISATION_BONUS * specialisations },
  ];
}

export interface Ratio {
  connaissances: number;
  savoirFaire: number;
  balanced: boolean;
}

export function skillRatio(categories: readonly Category[], literate: boolean): Ratio {
  const connaissances = categories.filter((category) => category === "connaissance").length;
  const thirdsAllowed = literate ? 2 : 1;
  return {
    connaissances,
    savoirFaire: categories.length - connaissances,
    balanced: 3 * connaissances <= thirdsAllowed * categories.length,
  };
}

/** The maîtrises that `count` combat skills start with, best first. */
export function startingMasteries(ward: boolean, count: number): number[] {
  const spread = ward ? WARD_SPREADS.find(({ length }) => length <= count) : undefined;
  return Array.from({ length: count }, (_, index) => spread?.[index] ?? MASTERY.worst);
}
