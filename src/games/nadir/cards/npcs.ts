/** The ready-made NPCs. Every number is a house default, and lower is better. */
import type { NpcItems, NpcLevel, NpcRole, NpcRules } from "../../../core/engine/index.ts";
import { PRIMARY_IDS, type Trait, TRAIT_IDS } from "../rules/traits.ts";

interface Level {
  /** Its role's Traits, and the others. */
  good: number;
  plain: number;
  /** Of its best skill, and of the others. */
  mastery: number;
  lesserMastery: number;
  vigueur: number;
  implication: number;
}

const LEVELS: Record<NpcLevel, Level> = {
  novice: { good: 8, plain: 10, mastery: -1, lesserMastery: -1, vigueur: 10, implication: 1 },
  regular: { good: 7, plain: 9, mastery: -1, lesserMastery: -1, vigueur: 9, implication: 2 },
  veteran: { good: 6, plain: 8, mastery: -2, lesserMastery: -1, vigueur: 7, implication: 2 },
  champion: { good: 5, plain: 7, mastery: -3, lesserMastery: -2, vigueur: 6, implication: 3 },
};

const BRUTE_VIGUEUR = -1;

const STRENGTHS: Record<NpcRole, Trait[]> = {
  fighter: ["effort", "reflexes", "dexterite"],
  brute: ["effort", "volonte"],
  archer: ["effort", "reflexes", "perception"],
  rogue: ["reflexes", "dexterite", "conscience"],
  caster: ["observance", "manifestation", "psyche"],
};

/** Nobody wears mail: it takes a level off each blow, which is all that most weapons deal. */
function itemsOf(role: NpcRole, { mastery, lesserMastery }: Level): NpcItems {
  const best = { mastery };
  const lesser = { mastery: lesserMastery };
  const equipped = { equipped: true };
  const kits: Record<NpcRole, NpcItems> = {
    fighter: { sword: equipped, swords: best, dodge: lesser },
    brute: { axe: equipped, axes: best, dodge: lesser },
    archer: {
      bow: { ...equipped, ammunition: "arrows" },
      arrows: {},
      knife: {},
      bows: best,
      knives: lesser,
      dodge: lesser,
    },
    rogue: { knife: equipped, knives: best, dodge: best, stealth: best },
    caster: { staff: equipped, barrowVoice: {}, stoneWard: {}, spears: lesser, dodge: lesser, legends: best },
  };
  return { ...kits[role], gambeson: equipped };
}

export const npcs: NpcRules = {
  labels: { caster: "NADIR.npc.caster" },
  healthLabel: "NADIR.npc.health",
  keyScores: PRIMARY_IDS,
  recipe({ level, role }) {
    const { good, plain, implication } = LEVELS[level];
    const vigueur = LEVELS[level].vigueur + (role === "brute" ? BRUTE_VIGUEUR : 0);
    const traits = TRAIT_IDS.map((id) => [id, STRENGTHS[role].includes(id) ? good : plain] as const);
    return {
      type: "nadirNpc",
      system: { traits: { ...Object.fromEntries(traits), vigueur }, implication },
      items: itemsOf(role, LEVELS[level]),
    };
  },
};
