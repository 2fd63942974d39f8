import {
  asCard,
  type CastPower,
  castPower,
  type EffectRules,
  type ItemState,
  powerFacts,
  type PowerRules,
} from "../../../core/engine/index.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { degreeNumber, DEGREES } from "../rules/magic.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { HEALTH, HELPLESS, SCORES } from "./actor.ts";
import { hazard } from "./fight/hazard.ts";
import { characteristicLabel, degreeLabel } from "./labels.ts";
import { FAMILIES } from "./subjects.ts";
import { outcomeOf } from "./test.ts";
import { TEST } from "./types.ts";

export const effects: EffectRules = {
  scores: SCORES,
  families: FAMILIES.map((ref) => ({ ref, label: `CHIAROSCURO.family.${ref}` })),
  maxima: [{ ref: HEALTH, label: "CHIAROSCURO.vitality" }],
  conditions: [{ ref: HELPLESS, label: "CHIAROSCURO.status.helpless" }],
  periods: [{ id: "seance", label: "CHIAROSCURO.effects.seance", endedBy: ["closeSeance", "openSeance"] }],
  labels: {
    protection: "CHIAROSCURO.field.protection",
    initiative: "CHIAROSCURO.initiative",
    damage: "QUATUOR.effects.kind.damage",
    harm: "QUATUOR.effects.kind.harm",
    healing: "CHIAROSCURO.field.value",
  },
};

export const powers: PowerRules = {
  effects,
  hazard,
  test: TEST,
  hasResisted(answer) {
    const test = asCard(answer, TEST);
    return test && outcomeOf(test).success === true;
  },
  difficulty: USUAL_DIFFICULTY,
  difficultyLabel: "CHIAROSCURO.difficulty.title",
  blankDifficulty: "CHIAROSCURO.effects.blankDifficulty",
  resistances: CHARACTERISTICS.map((ref) => ({ ref, label: characteristicLabel(ref) })),
  pools: [],
  degrees: DEGREES.map((degree) => ({ value: degreeNumber(degree), label: degreeLabel(degree) })),
};

/** The text and the effects of a potion, a Glyphe or an invocation, whose cards say for themselves who gets them. */
export function bestowedBy({ name, description, effects, namedGauges }: ItemState, degree = 0): CastPower[] {
  return castPower({ name, description, effects, namedGauges, workings: [] }, 0, degree);
}

export function bestowedFacts(bestowed: readonly CastPower[]): string[] {
  return bestowed.flatMap((each) => powerFacts(powers, each));
}
