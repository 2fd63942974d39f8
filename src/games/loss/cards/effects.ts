/** What Active Effects and powers can touch in Loss. The "effects" that raises buy are in `rules/effects.ts`. */
import {
  asCard,
  DAYS_CLOCK,
  draftOf,
  type EffectRules,
  type NamedScore,
  type PowerRules,
} from "../../../core/engine/index.ts";
import { CATEGORIES, CHANT_DOMAINS, CHANT_SKILLS, TRAITS, VIRTUES } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { CLOCK_PERIODS, endsWith } from "../rules/time.ts";
import { outcomeOf } from "./declaration.ts";
import { AMOUNT_LABEL, hazard } from "./fight/hazard.ts";
import { chantLabel, chantSkillLabel, lapseLabel, traitLabel, virtueLabel } from "./labels.ts";
import { turnCost } from "./fight/points.ts";
import { DAMAGE, PLAIN_DAMAGE, TEST } from "./types.ts";

export const COMMON_SCORES: readonly NamedScore[] = [
  ...VIRTUES.map((id) => ({ ref: `virtues.${id}`, label: virtueLabel(id) })),
  ...TRAITS.map((id) => ({ ref: `traits.${id}`, label: traitLabel(id) })),
  { ref: "damageModifier", label: "LOSS.field.damageModifier" },
];

export const CHANT_SCORES: readonly NamedScore[] = CHANT_DOMAINS.flatMap((domain) => [
  { ref: `chant.${domain}.score`, label: chantLabel(domain) },
  ...CHANT_SKILLS.map((skill) => ({ ref: `chant.${domain}.${skill}`, label: chantSkillLabel(domain, skill) })),
]);

/** As an actor's `rollables` names them. */
export const VIRTUES_AND_TRAITS: readonly NamedScore[] = [
  ...VIRTUES.map((ref) => ({ ref, label: virtueLabel(ref) })),
  ...TRAITS.map((ref) => ({ ref, label: traitLabel(ref) })),
];

const RESERVES: readonly NamedScore[] = [
  { ref: "distress", label: "LOSS.field.distress" },
  ...VIRTUES.map((id) => ({ ref: `inspirations.${id}`, label: `LOSS.inspirations.${id}` })),
];

const FAMILIES = [
  "attack",
  "defence",
  "opposition",
  "resistance",
  "conscious",
  "physical",
  "chant",
  ...CATEGORIES,
] as const;
export type Family = (typeof FAMILIES)[number];

/** Surprise is left out: an attack ends it, which no duration can say. */
const CONDITIONS = ["unconscious", "stunned", "neutralised", "prone", "grabbed", "disarmed", "blinded"];

export const effects: EffectRules = {
  scores: [...COMMON_SCORES, ...CHANT_SCORES],
  families: FAMILIES.map((ref) => ({ ref, label: `LOSS.family.${ref}` })),
  maxima: [{ ref: "wounds", label: "LOSS.sheet.health" }, ...RESERVES],
  conditions: CONDITIONS.map((ref) => ({ ref, label: `LOSS.status.${ref}` })),
  periods: CLOCK_PERIODS.map((id) => ({
    id,
    label: lapseLabel(id),
    endedBy: [...CLOCK_PERIODS.filter((ended) => endsWith(id, ended)), ...(endsWith(id, "scene") ? [DAYS_CLOCK] : [])],
  })),
  labels: {
    protection: "LOSS.sheet.armour",
    initiative: "LOSS.sheet.initiative",
    damage: "LOSS.power.weaponDamage",
    harm: "LOSS.field.damage",
    healing: "QUATUOR.power.healing",
  },
};

export const powers: PowerRules = {
  effects,
  hazard: {
    ...hazard,
    // Unlike a fall's, this damage has an Échelle, as a blow's has.
    draft(_world, { name, dice, amount, ignoresArmour, targets }) {
      const parts = amount > 0 ? [{ label: AMOUNT_LABEL, value: amount }] : [];
      return draftOf(
        DAMAGE,
        { ...PLAIN_DAMAGE, source: name, dice, parts, scale: "human", ignoresArmour },
        { targets },
      );
    },
  },
  test: TEST,
  hasResisted(answer) {
    const test = asCard(answer, TEST);
    return test && outcomeOf(test).success;
  },
  difficulty: USUAL_DIFFICULTY,
  difficultyLabel: "LOSS.dialog.difficulty",
  blankDifficulty: "LOSS.power.blankDifficulty",
  resistances: VIRTUES_AND_TRAITS,
  pools: RESERVES,
  perLevel: "LOSS.power.perLevel",
  turnCost,
  turnCostLabel: "LOSS.item.cost",
};
