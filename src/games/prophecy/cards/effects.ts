import { asCard, type EffectRules, type PowerRules } from "../../../core/engine/index.ts";
import { ATTRIBUTES, CHARACTERISTICS } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { outcomeOf } from "./base-test.ts";
import { hazard } from "./damage.ts";
import { attributeLabel, characteristicLabel } from "./labels.ts";
import { TEST } from "./types.ts";

export const effects: EffectRules = {
  scores: [
    ...ATTRIBUTES.map((id) => ({ ref: `attributes.${id}`, label: attributeLabel(id) })),
    ...CHARACTERISTICS.map((id) => ({ ref: `characteristics.${id}`, label: characteristicLabel(id) })),
  ],
  families: [],
  maxima: [],
  conditions: [],
  periods: [{ id: "night", label: "PROPHECY.effects.untilNight", endedBy: ["night"] }],
  labels: {
    protection: "PROPHECY.sheet.armour",
    initiative: "QUATUOR.effects.kind.initiative",
    damage: "QUATUOR.effects.kind.damage",
    harm: "QUATUOR.effects.kind.harm",
    healing: "PROPHECY.effects.healing",
  },
};

export const powers: PowerRules = {
  effects,
  hazard,
  test: TEST,
  hasResisted(answer) {
    const test = asCard(answer, TEST);
    return test?.data.automatic ? true : test && outcomeOf(test)?.success;
  },
  difficulty: USUAL_DIFFICULTY,
  difficultyLabel: "PROPHECY.field.difficulty",
  blankDifficulty: "PROPHECY.effects.blankDifficulty",
  resistances: CHARACTERISTICS.map((ref) => ({ ref, label: characteristicLabel(ref) })),
  pools: [],
  perLevel: "PROPHECY.effects.perLevel",
};
