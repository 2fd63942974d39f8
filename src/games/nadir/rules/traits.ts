import { type Part, sumOf } from "../../../core/rules/index.ts";

/** The seven TRAITS, each with its two Traits. */
export const PRIMARIES = {
  sens: ["conscience", "perception"],
  esprit: ["memoire", "intellect"],
  ego: ["psyche", "volonte"],
  lien: ["observance", "manifestation"],
  corps: ["vigueur", "dexterite"],
  acte: ["effort", "reflexes"],
  aura: ["presence", "charisme"],
} as const;

const QUALITIES = {
  coeur: ["conscience", "psyche"],
  endurance: ["vigueur", "volonte"],
  decision: ["perception", "reflexes"],
  elusivite: ["conscience", "dexterite", "reflexes"],
} as const;

export type Primary = keyof typeof PRIMARIES;
export type Trait = (typeof PRIMARIES)[Primary][number];
export type Quality = keyof typeof QUALITIES;
export type ScoreId = Primary | Trait | Quality;
export type Scores = Record<ScoreId, number>;

export const DICE_NAMES = ["3d12", "d20", "d10"] as const;
export type DiceName = (typeof DICE_NAMES)[number];

export const PRIMARY_IDS = Object.keys(PRIMARIES) as Primary[];
export const QUALITY_IDS = Object.keys(QUALITIES) as Quality[];
export const TRAIT_IDS: Trait[] = Object.values(PRIMARIES).flat();
export const SCORE_IDS: ScoreId[] = [...TRAIT_IDS, ...PRIMARY_IDS, ...QUALITY_IDS];

export const WORST_TRAIT = 12;
/** A score of 1 would mean having no equal, which nobody reaches. */
export const BEST_SCORE = 2;

/** Both branches grow from LIEN and meet at the top. */
export const TREE = {
  root: "lien",
  somatique: ["corps", "acte", "aura"],
  pneumatique: ["ego", "esprit", "sens"],
} as const;

export function isPrimary(id: string): id is Primary {
  return Object.hasOwn(PRIMARIES, id);
}

export function isTrait(id: string): id is Trait {
  return TRAIT_IDS.some((trait) => trait === id);
}

/** Décision has no dice: it is a rank, never a test. */
export function diceForScore(id: ScoreId): DiceName | null {
  if (id === "decision") return null;
  if (id === "elusivite") return "3d12";
  return isTrait(id) ? "d10" : "d20";
}

export const TESTED_SCORES: ScoreId[] = SCORE_IDS.filter((id) => diceForScore(id) !== null);

export function scoreLabel(id: ScoreId): string {
  return `NADIR.score.${id}`;
}

export interface Profile {
  traits: Readonly<Record<Trait, number>>;
  /** A TRAIT given here replaces the sum of its Traits. */
  overrides?: Readonly<Partial<Record<Primary, number | null>>>;
  /** What Talents and rulings add to a score. */
  extras?: Readonly<Partial<Record<ScoreId, readonly Part[]>>>;
}

/** The Traits that a score is the sum of: none for a TRAIT that is typed in. */
export function traitsIn(id: ScoreId, overrides: Profile["overrides"] = {}): readonly Trait[] {
  if (isTrait(id)) return [id];
  if (!isPrimary(id)) return QUALITIES[id];
  return typeof overrides[id] === "number" ? [] : PRIMARIES[id];
}

function basePartsOf(id: ScoreId, profile: Profile): Part[] {
  if (isTrait(id)) return [{ label: scoreLabel(id), value: profile.traits[id] }];
  const override = isPrimary(id) ? profile.overrides?.[id] : undefined;
  if (typeof override === "number") return [{ label: "NADIR.part.override", value: override }];
  return traitsIn(id).map((trait) => ({ label: scoreLabel(trait), value: sumOf(scoreParts(trait, profile)) }));
}

/** The terms of a score. A change to a Trait reaches all that derives from it. */
export function scoreParts(id: ScoreId, profile: Profile): Part[] {
  return [...basePartsOf(id, profile), ...(profile.extras?.[id] ?? [])];
}

export function scores(profile: Profile): Scores {
  return Object.fromEntries(SCORE_IDS.map((id) => [id, sumOf(scoreParts(id, profile))])) as Scores;
}
