/** How Prophecy's tables and stat blocks are written. */
import type { TypeVocabulary, Vocabulary } from "../../../../core/engine/index.ts";
import { valueAt } from "../../../../core/rules/index.ts";
import { poolLabel } from "../../cards/labels.ts";
import { ATTRIBUTES, CHARACTERISTICS, POOLS, TENDENCIES } from "../../rules/scores.ts";
import { DAMAGE, ENCUMBRANCE, RANGE, TIME } from "./compounds.ts";

const SCORES = [...CHARACTERISTICS.map((id) => `characteristics.${id}`), ...ATTRIBUTES.map((id) => `attributes.${id}`)];

const ACTOR: TypeVocabulary = {
  usual: [...SCORES, "mastery.max", "luck.max", "prophecySkill", "prophecyWeapon", "prophecyArmour", "prophecySpell"],
  labels: Object.fromEntries(POOLS.map((id) => [`${id}.max`, poolLabel(id)])),
  names: {
    "mastery.max": ["mastery", "maîtrise maximale"],
    "luck.max": ["luck", "chance maximale"],
    casteStatus: ["statut", "status"],
    "disciplines.instinctive": ["instinctive"],
    "disciplines.invocatory": ["invocatoire", "invocatory"],
  },
  // A book's "Égratignure 2" counts boxes, not wounds taken.
  hidden: [
    "wounds",
    "help",
    ...POOLS.map((id) => `${id}.value`),
    ...TENDENCIES.map((id) => `tendencies.${id}.circles`),
  ],
  derived: ["initiative", "init", "actions", "blessures", "seuils de blessure", "égratignure", "wounds"],
  essentials: () => SCORES,
  starting: ({ system }) =>
    Object.fromEntries(POOLS.map((id) => [`${id}.value`, Number(valueAt(system, `${id}.max`))])),
};

const PROTECTION: TypeVocabulary = {
  usual: ["protection", "encumbrance", "price"],
  main: "protection",
  compounds: [ENCUMBRANCE],
  names: { encumbrance: ["enc", "pénalité", "pénalité d’encombrement", "malus", "penalty"] },
  essentials: () => ["protection"],
};

export const vocabulary: Vocabulary = {
  unarmed: "fists",
  types: {
    prophecySkill: {
      usual: ["attribute", "family", "value", "trainedOnly"],
      main: "value",
      names: {
        value: ["niveau", "niv", "level", "score", "rang"],
        attribute: ["attr", "att"],
        family: ["catégorie", "category", "groupe"],
      },
      essentials: () => ["attribute"],
    },
    prophecyWeapon: {
      usual: ["skill", "damage", "initiative", "hands", "range", "price"],
      main: "damage",
      compounds: [DAMAGE, RANGE],
      names: {
        initiative: ["init", "ini", "mod init"],
        specialisation: ["spé"],
        "range.effective": ["portée eff", "PE"],
        "range.max": ["portée max", "max range", "PM"],
      },
      links: { ammunition: "prophecyGear" },
      essentials: () => ["skill", "damage", "damage.dice"],
    },
    prophecyArmour: PROTECTION,
    prophecyShield: PROTECTION,
    prophecySpell: {
      usual: ["sphere", "discipline", "difficulty", "cost", "time", "keys", "complexity"],
      compounds: [TIME],
      names: { time: ["temps", "incantation", "TI", "time"], keys: ["clefs"], cost: ["PM", "points de magie"] },
      essentials: () => ["sphere", "discipline", "difficulty", "cost"],
    },
    prophecyPrivilege: { usual: ["cost"], main: "cost" },
    prophecyInterdict: { usual: [] },
    prophecyAdvantage: { usual: ["kind"] },
    prophecyGear: { usual: ["quantity", "price"], main: "quantity" },
    prophecyCharacter: ACTOR,
    prophecyNpc: ACTOR,
  },
};
