/** What effects can touch, and how powers play. */
import { asCard, DAYS_CLOCK, type EffectRules, type PowerRules } from "../../../core/engine/index.ts";
import { strainLabel, STRAINS } from "../rules/strain.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { scoreLabel, TESTED_SCORES, TRAIT_IDS } from "../rules/traits.ts";
import { hazard } from "./fight/hazard.ts";
import { turnCost } from "./power-cost.ts";
import { outcomeOf } from "./roll-data.ts";
import { strainOffers } from "./strain.ts";
import { FAMILIES } from "./thresholds.ts";
import { TEST } from "./types.ts";

/** The summary's two ways to resist come first. */
const RESISTANCES = new Set(["coeur", "endurance", ...TESTED_SCORES] as const);

export const effects: EffectRules = {
  scores: [
    ...TRAIT_IDS.map((id) => ({ ref: `traits.${id}`, label: scoreLabel(id) })),
    { ref: "implication", label: "NADIR.field.implication" },
  ],
  families: FAMILIES.map((ref) => ({ ref, label: `NADIR.family.${ref}` })),
  maxima: [
    { ref: "health", label: "NADIR.wounds.capacity" },
    { ref: "destiny", label: "NADIR.destiny.title" },
  ],
  conditions: STRAINS.map((ref) => ({ ref, label: strainLabel(ref) })),
  periods: [
    { id: "scene", label: "NADIR.time.scene.until", endedBy: ["scene", "night", DAYS_CLOCK] },
    { id: "night", label: "NADIR.time.night.until", endedBy: ["night", DAYS_CLOCK] },
  ],
  labels: {
    protection: "NADIR.effects.protection",
    initiative: "NADIR.effects.initiative",
    damage: "NADIR.effects.damage",
    harm: "NADIR.effects.harm",
    healing: "NADIR.effects.healing",
  },
  // Implication counts actions. All the rest are thresholds or ranks.
  isLowerBetter: ({ ref, kind }) => kind !== "score" || ref !== "implication",
};

export const powers: PowerRules = {
  effects,
  hazard,
  test: TEST,
  hasResisted(answer) {
    const test = asCard(answer, TEST);
    return test && outcomeOf(test).success;
  },
  difficulty: USUAL_DIFFICULTY,
  difficultyLabel: "NADIR.field.difficulty",
  blankDifficulty: "NADIR.hint.resistance",
  resistances: [...RESISTANCES].map((ref) => ({ ref, label: scoreLabel(ref) })),
  pools: [],
  turnCost,
  offersAfter: strainOffers,
};
