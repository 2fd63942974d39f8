import { phrase, type Phrase, sum } from "../../../core/rules/index.ts";
import { TRAITS, TRAITS_OF, VIRTUES, type Scores } from "./scores.ts";

const FREE_POINTS = 20;
const TOP_SCORE = 10;
const LOWEST_TRAIT = 3;
const MOST_ABOVE_VIRTUE = 5;

export interface Creation {
  /** Points in Traits, out of `budget`. */
  spent: number;
  budget: number;
  warnings: Phrase[];
}

/** Counts a new character's Traits. Its warnings never block. */
export function creationOf({ virtues, traits }: Scores): Creation {
  const warnings: Phrase[] = [];
  let budget = FREE_POINTS;
  for (const virtue of VIRTUES) {
    const name = `LOSS.virtue.${virtue}`;
    const pair = TRAITS_OF[virtue];
    if (virtues[virtue] > TOP_SCORE) warnings.push(phrase("LOSS.creation.above", { name, max: TOP_SCORE }));
    if (pair.length === 0) continue;
    budget += virtues[virtue];
    const inPair = sum(pair.map((trait) => traits[trait]));
    if (inPair < virtues[virtue]) warnings.push(phrase("LOSS.creation.split", { name }));
    const max = Math.min(virtues[virtue] + MOST_ABOVE_VIRTUE, TOP_SCORE);
    for (const trait of pair) {
      const words = { name: `LOSS.trait.${trait}`, max };
      if (traits[trait] < LOWEST_TRAIT) warnings.push(phrase("LOSS.creation.below", words));
      if (traits[trait] > max) warnings.push(phrase("LOSS.creation.above", words));
    }
  }
  if (TRAITS.filter((trait) => traits[trait] >= TOP_SCORE).length > 1) warnings.push(phrase("LOSS.creation.oneTen"));
  return { spent: sum(TRAITS.map((trait) => traits[trait])), budget, warnings };
}
