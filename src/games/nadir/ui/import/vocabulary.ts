/** How the tables and stat blocks of La Geste du Nadir are written. */
import type { TypeVocabulary, Vocabulary } from "../../../../core/engine/index.ts";
import { isObject, type JsonObject, sum, valueAt } from "../../../../core/rules/index.ts";
import { MASTERY } from "../../rules/skills.ts";
import {
  isTrait,
  PRIMARIES,
  PRIMARY_IDS,
  QUALITY_IDS,
  scoreLabel,
  TESTED_SCORES,
  TRAIT_IDS,
} from "../../rules/traits.ts";
import { FORMULA } from "./formula.ts";

const TRAITS = TRAIT_IDS.map((id) => `traits.${id}`);
const RANK = ["rang", "rang d’action", "rank"];

/** A TRAIT that is the sum of its Traits is left to follow them. */
function dropPlainSums(system: JsonObject): void {
  const { overrides } = system;
  if (!isObject(overrides)) return;
  for (const id of PRIMARY_IDS) {
    const total = sum(PRIMARIES[id].map((trait) => Number(valueAt(system, `traits.${trait}`))));
    if (overrides[id] === total) overrides[id] = null;
  }
}

/** A formula in several columns. Only ACTE and a Trait can be a combat skill, whatever its namesake is. */
function settleSkill(system: JsonObject): void {
  const { first, second, use } = system;
  if (typeof first !== "string") return;
  if (use === "combat" && isTrait(first) && second === undefined)
    Object.assign(system, { first: "acte", second: first });
  else if (first !== "acte") system.use ??= "general";
}

function skillEssentials({ use, first }: JsonObject): string[] {
  if (use === "dodge") return [];
  if (use === "combat") return ["formula", "second"];
  const terms = ["formula", "first", "second"];
  if (first === "acte") return [...terms, "use"];
  return typeof first === "string" && isTrait(first) ? [...terms, "third"] : terms;
}

const ACTOR: TypeVocabulary = {
  usual: [...TRAITS, "implication", "nadirSkill", "nadirWeapon", "nadirArmour"],
  names: {
    "overrides.esprit": ["ESP"],
    "overrides.corps": ["COR"],
    "overrides.sens": ["SEN"],
    nadirHeritage: ["pouvoir"],
  },
  derived: [...QUALITY_IDS, "blessures", "wounds", "destin"],
  essentials: () => TRAITS,
  settle: dropPlainSums,
};

const GIFT: TypeVocabulary = {
  usual: ["skill", "skillBy", "action", "actionBy"],
  names: { skillBy: ["seuil", "threshold"], actionBy: ["coût", "cost"] },
};

export const vocabulary: Vocabulary = {
  unarmed: "fists",
  types: {
    nadirSkill: {
      usual: ["formula", "category", "use"],
      main: "mastery",
      compounds: [FORMULA],
      names: {
        formula: ["base", "calcul", "seuil", "test"],
        first: ["trait", "trait 1", "premier trait"],
        second: ["trait", "trait 2", "second trait", "deuxième trait"],
        third: ["trait", "trait 3"],
        category: ["type"],
        mastery: ["mastery", "niveau", "valeur", "level", "value"],
        specialisations: ["spé", "spécialité"],
      },
      essentials: skillEssentials,
      settle: settleSkill,
      doubt: ({ mastery }) => (Number(mastery) > MASTERY.worst ? "NADIR.import.highMastery" : undefined),
    },
    nadirWeapon: {
      usual: ["skill", "trait", "damage", "rank", "parries", "price"],
      main: "damage",
      names: { rank: RANK, damage: ["blessures", "niveaux", "wounds"], parries: ["parade", "parry"] },
      links: { ammunition: "nadirGear" },
      essentials: () => ["skill", "damage"],
      settle(system) {
        if (system.skill === "bows") system.parries ??= false;
      },
    },
    nadirArmour: {
      usual: ["protection", "rank", "price"],
      main: "protection",
      names: { rank: RANK },
      essentials: () => ["protection"],
    },
    nadirGear: { usual: ["quantity", "price"], main: "quantity", names: { rank: RANK } },
    nadirCaste: { usual: ["ward"] },
    nadirAdvantage: GIFT,
    nadirTalent: { ...GIFT, usual: ["caste", "trait", "traitBy", ...GIFT.usual], links: { caste: "nadirCaste" } },
    nadirHeritage: {
      usual: ["test", "actions", "rank"],
      names: { ...GIFT.names, rank: RANK },
      choices: { test: Object.fromEntries(TESTED_SCORES.map((id) => [id, scoreLabel(id)])) },
    },
    nadirCharacter: ACTOR,
    nadirNpc: ACTOR,
  },
};
