import { addMark, asCard, DAYS_CLOCK, type EffectRules, type PowerRules } from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { DISCIPLINES, RESERVES, SPHERES } from "../rules/magic.ts";
import { ATTRIBUTES, CHARACTERISTICS, CONDITIONS, FAMILIES, POOLS, ROLL_FAMILIES } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { MARKS } from "../rules/turns.ts";
import { outcomeOf } from "./base-test.ts";
import { hazard } from "./fight/hazard.ts";
import { actionsLeftTo, whyNoAction } from "./fight/turns.ts";
import {
  attributeLabel,
  characteristicLabel,
  conditionLabel,
  disciplineLabel,
  poolLabel,
  reserveLabel,
  sphereLabel,
} from "./labels.ts";
import { TEST } from "./types.ts";

const pools = POOLS.map((id) => ({ ref: `${id}.value`, label: poolLabel(id) }));

export const effects: EffectRules = {
  scores: [
    ...ATTRIBUTES.map((id) => ({ ref: `attributes.${id}`, label: attributeLabel(id) })),
    ...CHARACTERISTICS.map((id) => ({ ref: `characteristics.${id}`, label: characteristicLabel(id) })),
    ...DISCIPLINES.map((id) => ({ ref: `disciplines.${id}`, label: disciplineLabel(id) })),
    ...SPHERES.map((id) => ({ ref: `spheres.${id}`, label: sphereLabel(id) })),
    { ref: "renown", label: "PROPHECY.field.renown" },
  ],
  families: [...ROLL_FAMILIES, ...FAMILIES].map((ref) => ({ ref, label: `PROPHECY.effects.family.${ref}` })),
  maxima: [...pools, ...RESERVES.map((id) => ({ ref: `reserves.${id}`, label: reserveLabel(id) }))],
  conditions: CONDITIONS.map((ref) => ({ ref, label: conditionLabel(ref) })),
  periods: [{ id: "night", label: "PROPHECY.effects.untilNight", endedBy: ["night", DAYS_CLOCK] }],
  labels: {
    protection: "PROPHECY.sheet.armour",
    initiative: "QUATUOR.effects.kind.initiative",
    damage: "PROPHECY.effects.damage",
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
  // A spell pays from the reserves by its own cost.
  pools,
  perLevel: "PROPHECY.effects.perLevel",
  turnCost(world, { uuid }) {
    const fight = world.fightOf(uuid)?.fight;
    if (!fight || actionsLeftTo(world, uuid) === null) return undefined;
    refuseIf(whyNoAction(world, uuid));
    return { actions: 1, changes: addMark(fight, MARKS.action) };
  },
};
