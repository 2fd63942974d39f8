/** The ready-made NPCs. The lowest level is the rules' sbire; every number is a house default. */
import type { NpcItems, NpcLevel, NpcRole, NpcRules } from "../../../core/engine/index.ts";
import { type JsonObject, phrase } from "../../../core/rules/index.ts";
import { type Trait, TRAITS, type Virtue, VIRTUES } from "../rules/scores.ts";

interface Level {
  /** Its role's Traits, and the others. */
  high: number;
  low: number;
  /** Its role's Vertus, and the others. */
  virtue: number;
  lesserVirtue: number;
  /** Its best Talent, and the others. */
  talent: number;
  lesserTalent: number;
  damageModifier: number;
  /** What those who fight in the front line wear. */
  armour: string;
}

const LEVELS: Record<NpcLevel, Level> = {
  novice: {
    high: 5,
    low: 3,
    virtue: 4,
    lesserVirtue: 2,
    talent: 4,
    lesserTalent: 3,
    damageModifier: 0,
    armour: "leatherCoat",
  },
  regular: {
    high: 6,
    low: 4,
    virtue: 5,
    lesserVirtue: 3,
    talent: 5,
    lesserTalent: 3,
    damageModifier: 0,
    armour: "leatherCoat",
  },
  veteran: {
    high: 8,
    low: 5,
    virtue: 6,
    lesserVirtue: 4,
    talent: 6,
    lesserTalent: 4,
    damageModifier: 1,
    armour: "breastplate",
  },
  champion: {
    high: 9,
    low: 6,
    virtue: 8,
    lesserVirtue: 5,
    talent: 9,
    lesserTalent: 6,
    damageModifier: 2,
    armour: "breastplate",
  },
};

const STRENGTHS: Record<NpcRole, (Virtue | Trait)[]> = {
  fighter: ["courage", "strength", "agility"],
  brute: ["courage", "strength", "power"],
  archer: ["courage", "instinct", "agility"],
  rogue: ["courage", "strength", "agility", "instinct"],
  caster: ["wisdom", "faith", "mind", "empathy"],
};

function itemsOf(role: NpcRole, { talent, lesserTalent, armour }: Level): NpcItems {
  const best = { score: talent };
  const lesser = { score: lesserTalent };
  const bow = { ammunition: "arrows" };
  const kits: Record<NpcRole, NpcItems> = {
    fighter: { cutlass: {}, [armour]: {}, melee: best, dodge: lesser },
    brute: { greatSword: {}, [armour]: {}, melee: best, dodge: lesser, intimidation: best },
    archer: { bow, arrows: {}, dagger: {}, leatherCoat: {}, archery: best, melee: lesser, dodge: lesser },
    rogue: { dagger: {}, leatherCoat: {}, melee: best, dodge: best, stealth: best },
    caster: { staff: {}, leatherCoat: {}, leadenAir: {}, lightStep: {}, chantLore: best, melee: lesser, dodge: lesser },
  };
  return { ...kits[role], vigilance: lesser };
}

function virtuesOf(role: NpcRole, { virtue, lesserVirtue }: Level): JsonObject {
  const valueOf = (id: Virtue): number => {
    if (STRENGTHS[role].includes(id)) return virtue;
    return id === "faith" ? 0 : lesserVirtue;
  };
  return Object.fromEntries(VIRTUES.map((id) => [id, valueOf(id)]));
}

function chantOf({ talent, lesserTalent }: Level): JsonObject {
  return { chant: { gravity: { score: talent, creation: lesserTalent, awakening: lesserTalent } } };
}

export const npcs: NpcRules = {
  labels: { novice: "TYPES.Actor.lossMinion", caster: "LOSS.npc.caster", skills: "LOSS.sheet.talents" },
  healthLabel: "LOSS.npc.health",
  whyNot: ({ level, role }) => (level === "novice" && role === "caster" ? phrase("LOSS.npc.noChant") : undefined),
  recipe({ level, role }) {
    const { high, low, damageModifier } = LEVELS[level];
    return {
      type: level === "novice" ? "lossMinion" : "lossNpc",
      system: {
        virtues: virtuesOf(role, LEVELS[level]),
        traits: Object.fromEntries(TRAITS.map((id) => [id, STRENGTHS[role].includes(id) ? high : low])),
        damageModifier,
        ...(role === "caster" && chantOf(LEVELS[level])),
      },
      items: itemsOf(role, LEVELS[level]),
    };
  },
};
