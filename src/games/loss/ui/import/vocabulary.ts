/** How the tables and stat blocks of Les Chants de Loss are written. */
import type { TypeVocabulary, Vocabulary } from "../../../../core/engine/index.ts";
import { categoryLabel, chantLabel, chantSkillLabel } from "../../cards/labels.ts";
import { CATEGORIES, CHANT_DOMAINS, CHANT_SKILLS, TRAITS, VIRTUES } from "../../rules/scores.ts";

const SCORES = [...VIRTUES.map((id) => `virtues.${id}`), ...TRAITS.map((id) => `traits.${id}`)];
const INITIATIVE_COST = ["coût", "cost", "initiative", "init"];

const CHANT_LABELS = Object.fromEntries(
  CHANT_DOMAINS.flatMap((domain): [string, string][] => [
    [`chant.${domain}.score`, chantLabel(domain)],
    ...CHANT_SKILLS.map((skill): [string, string] => [`chant.${domain}.${skill}`, chantSkillLabel(domain, skill)]),
  ]),
);

const ACTOR: TypeVocabulary = {
  usual: [...SCORES, "lossSkill", "lossWeapon", "lossArmour"],
  labels: CHANT_LABELS,
  names: { "legend.level": ["légende", "legend"], lossChant: ["chant"] },
  hidden: ["wounds", "chantSpecialisations"],
  derived: ["initiative", "init", "santé", "health", "blessures", "wounds", "inspirations"],
  essentials: () => SCORES.filter((path) => path !== "virtues.faith"),
};

export const vocabulary: Vocabulary = {
  unarmed: "bareHands",
  types: {
    lossSkill: {
      usual: ["category", "trait", "score"],
      main: "score",
      aside: "specialisation",
      names: { score: ["niveau", "niv", "valeur", "level", "value", "rang"], specialisation: ["spé", "spécialité"] },
      essentials: () => ["category", "trait"],
    },
    lossWeapon: {
      usual: ["weaponClass", "talent", "ranged", "damage", "cost", "price"],
      main: "damage",
      names: { weaponClass: ["taille", "size"], cost: INITIATIVE_COST },
      links: { ammunition: "lossGear" },
      essentials: ({ damage, cost }) => (damage === null || cost === null ? ["weaponClass", "talent"] : ["talent"]),
      settle(system) {
        if (["archery", "thrownWeapons", "impulseurs"].some((talent) => talent === system.talent))
          system.ranged ??= true;
      },
    },
    lossArmour: {
      usual: ["protection", "parriesShots", "price"],
      main: "protection",
      essentials: () => ["protection"],
    },
    lossArchetype: {
      usual: ["raises", "categories", "talents"],
      names: { raises: ["augmentations"], categories: ["catégories"] },
      choices: { categories: Object.fromEntries(CATEGORIES.map((id) => [id, categoryLabel(id)])) },
    },
    lossChant: {
      usual: ["domain", "chantSkill", "difficulty", "initiativeCost"],
      main: "difficulty",
      names: { name: ["chant"], initiativeCost: INITIATIVE_COST },
      essentials: () => ["domain", "chantSkill", "difficulty"],
    },
    lossFeature: { usual: ["kind"] },
    lossGear: { usual: ["quantity", "price"], main: "quantity" },
    lossCharacter: ACTOR,
    lossNpc: ACTOR,
    lossMinion: ACTOR,
  },
};
