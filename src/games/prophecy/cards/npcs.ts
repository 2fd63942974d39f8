/** The ready-made NPCs. Every number is a house default. */
import type { NpcItems, NpcLevel, NpcRole, NpcRules } from "../../../core/engine/index.ts";
import type { JsonObject } from "../../../core/rules/index.ts";
import { type Attribute, ATTRIBUTES, type Characteristic, CHARACTERISTICS } from "../rules/scores.ts";

interface Level {
  /** Its role's Attributs and Caractéristiques, and the others. */
  high: number;
  low: number;
  /** Its best skill, and the others. Physique and Esquive stay under 14 together, or no dodge could fail. */
  skill: number;
  lesserSkill: number;
  /** A mage's discipline and sphere. */
  magic: number;
  mastery: number;
  luck: number;
  /** What those who fight in the front line wear. */
  armour: string;
}

const LEVELS: Record<NpcLevel, Level> = {
  novice: { high: 4, low: 3, skill: 4, lesserSkill: 3, magic: 5, mastery: 0, luck: 0, armour: "leather" },
  regular: { high: 5, low: 4, skill: 5, lesserSkill: 4, magic: 6, mastery: 1, luck: 1, armour: "leather" },
  veteran: { high: 7, low: 5, skill: 6, lesserSkill: 5, magic: 7, mastery: 3, luck: 2, armour: "mail" },
  champion: { high: 8, low: 6, skill: 8, lesserSkill: 5, magic: 8, mastery: 4, luck: 3, armour: "mail" },
};

const STRENGTHS: Record<NpcRole, (Attribute | Characteristic)[]> = {
  fighter: ["physical", "strength", "resistance", "coordination"],
  brute: ["physical", "strength", "resistance", "will"],
  archer: ["manual", "coordination", "perception"],
  rogue: ["physical", "manual", "coordination", "perception"],
  caster: ["mental", "intelligence", "will"],
};

function itemsOf(role: NpcRole, { skill, lesserSkill, armour }: Level): NpcItems {
  const best = { value: skill };
  const lesser = { value: lesserSkill };
  const equipped = { equipped: true };
  const bow = { ...equipped, ammunition: "arrows" };
  const kits: Record<NpcRole, NpcItems> = {
    fighter: { sword: equipped, [armour]: equipped, edgedWeapons: best, dodge: lesser, athletics: lesser },
    brute: { halberd: equipped, [armour]: equipped, polearms: best, dodge: lesser, intimidation: best },
    archer: {
      bow,
      arrows: {},
      dagger: {},
      leather: equipped,
      missileWeapons: best,
      edgedWeapons: lesser,
      dodge: lesser,
    },
    rogue: { dagger: equipped, leather: equipped, edgedWeapons: best, dodge: lesser, stealth: best },
    caster: {
      staff: equipped,
      leather: equipped,
      cinderSquall: {},
      hearthWarmth: {},
      magicLore: best,
      bluntWeapons: lesser,
      dodge: lesser,
    },
  };
  return kits[role];
}

/** A mage of fire. Its general reserve is its Volonté. */
function magicOf({ magic, lesserSkill, high }: Level): JsonObject {
  return {
    disciplines: { invocatory: magic, sorcery: lesserSkill },
    spheres: { fire: magic },
    reserves: { general: high, fire: magic },
  };
}

export const npcs: NpcRules = {
  labels: {},
  healthLabel: "PROPHECY.npc.health",
  recipe({ level, role }) {
    const { high, low, mastery, luck } = LEVELS[level];
    const scoresOf = (ids: readonly (Attribute | Characteristic)[]): JsonObject =>
      Object.fromEntries(ids.map((id) => [id, STRENGTHS[role].includes(id) ? high : low]));
    return {
      type: "prophecyNpc",
      system: {
        attributes: scoresOf(ATTRIBUTES),
        characteristics: scoresOf(CHARACTERISTICS),
        mastery: { value: mastery, max: mastery },
        luck: { value: luck, max: luck },
        ...(role === "caster" && magicOf(LEVELS[level])),
      },
      items: itemsOf(role, LEVELS[level]),
    };
  },
};
