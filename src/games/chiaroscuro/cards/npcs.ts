/** The ready-made NPCs. Their levels are the ranks of their best skill; every number is a house default. */
import type { NpcItems, NpcLevel, NpcRole, NpcRules } from "../../../core/engine/index.ts";
import { type Characteristic, CHARACTERISTICS } from "../rules/characteristics.ts";

interface Level {
  /** Its role's characteristics, and the others. */
  high: number;
  low: number;
  /** Its best skill, and the others. */
  rank: number;
  lesserRank: number;
  vitality: number;
  aspect: number;
  /** What those who fight in the front line wear. */
  armour: string;
}

const LEVELS: Record<NpcLevel, Level> = {
  novice: { high: 3, low: 2, rank: 1, lesserRank: 1, vitality: 22, aspect: 0, armour: "leather" },
  regular: { high: 3, low: 3, rank: 2, lesserRank: 1, vitality: 25, aspect: 0, armour: "leather" },
  veteran: { high: 4, low: 3, rank: 3, lesserRank: 2, vitality: 28, aspect: 1, armour: "mail" },
  champion: { high: 5, low: 4, rank: 4, lesserRank: 3, vitality: 34, aspect: 2, armour: "mail" },
};

const BRUTE_VITALITY = 4;

const STRENGTHS: Record<NpcRole, Characteristic[]> = {
  fighter: ["agilite", "vigueur"],
  brute: ["vigueur", "constitution"],
  archer: ["acuite", "intuition"],
  rogue: ["agilite", "intuition"],
  caster: ["intellect", "volonte"],
};

function itemsOf(role: NpcRole, { rank, lesserRank, armour }: Level): NpcItems {
  const best = { rank };
  const lesser = { rank: lesserRank };
  const learnt = { learnt: true };
  const kits: Record<NpcRole, NpcItems> = {
    fighter: { sword: {}, [armour]: {}, melee: best, esquive: lesser },
    brute: { greatsword: {}, [armour]: {}, melee: best, esquive: lesser },
    archer: {
      bow: { ammunition: "arrows" },
      arrows: {},
      dagger: {},
      leather: {},
      tir: best,
      melee: lesser,
      esquive: lesser,
    },
    rogue: { dagger: {}, leather: {}, melee: best, esquive: best, furtivite: best },
    caster: {
      dagger: {},
      leather: {},
      morsureDeLHiver: learnt,
      monteeDeSeve: learnt,
      magieQuarte: best,
      melee: lesser,
      esquive: lesser,
    },
  };
  return { ...kits[role], vigilance: lesser };
}

export const npcs: NpcRules = {
  labels: {
    novice: "CHIAROSCURO.npc.novice",
    regular: "CHIAROSCURO.npc.regular",
    veteran: "CHIAROSCURO.npc.veteran",
    champion: "CHIAROSCURO.npc.champion",
  },
  healthLabel: "CHIAROSCURO.vitality",
  keyScores: CHARACTERISTICS,
  recipe({ level, role }) {
    const { high, low, aspect } = LEVELS[level];
    const vitality = LEVELS[level].vitality + (role === "brute" ? BRUTE_VITALITY : 0);
    const scores = CHARACTERISTICS.map((id) => [id, STRENGTHS[role].includes(id) ? high : low] as const);
    return {
      type: "chiaroscuroNpc",
      system: {
        characteristics: Object.fromEntries(scores),
        aspect: { clair: aspect, obscur: aspect },
        vitality,
        health: { value: vitality },
      },
      items: itemsOf(role, LEVELS[level]),
    };
  },
};
