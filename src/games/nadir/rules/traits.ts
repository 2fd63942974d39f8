import { type Part, sumOf } from "../../../core/rules/sum.ts";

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

export const QUALITIES = {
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
export type Dice = "3d12" | "d20" | "d10";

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
  return (TRAIT_IDS as string[]).includes(id);
}

/** Décision has no dice: it is a rank, never a test. */
export function diceOf(id: ScoreId): Dice | null {
  if (id === "decision") return null;
  if (id === "elusivite") return "3d12";
  return isTrait(id) ? "d10" : "d20";
}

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

/** The terms of every score, so that a change to a Trait reaches all that derives from it. */
export function scoreParts({ traits, overrides = {}, extras = {} }: Profile): Record<ScoreId, Part[]> {
  const parts = {} as Record<ScoreId, Part[]>;
  const set = (id: ScoreId, base: Part[]): void => {
    parts[id] = [...base, ...(extras[id] ?? [])];
  };
  const term = (id: Trait): Part => ({ label: scoreLabel(id), value: sumOf(parts[id]) });
  for (const id of TRAIT_IDS) set(id, [{ label: scoreLabel(id), value: traits[id] }]);
  for (const id of PRIMARY_IDS) {
    const typed = overrides[id];
    set(id, typeof typed === "number" ? [{ label: "NADIR.part.override", value: typed }] : PRIMARIES[id].map(term));
  }
  for (const id of QUALITY_IDS) set(id, QUALITIES[id].map(term));
  return parts;
}

export function scores(profile: Profile): Scores {
  const parts = scoreParts(profile);
  return Object.fromEntries(SCORE_IDS.map((id) => [id, sumOf(parts[id])])) as Scores;
}
