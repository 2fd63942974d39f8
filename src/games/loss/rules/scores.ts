export const VIRTUES = ["honour", "courage", "wisdom", "faith"] as const;
export type Virtue = (typeof VIRTUES)[number];

export const TRAITS = ["power", "empathy", "strength", "agility", "mind", "instinct"] as const;
export type Trait = (typeof TRAITS)[number];

export interface Scores {
  virtues: Record<Virtue, number>;
  traits: Record<Trait, number>;
}

/** The pairing matters at creation only: a change of Vertu never changes a Trait. */
export const TRAITS_OF: Readonly<Record<Virtue, readonly Trait[]>> = {
  honour: ["power", "empathy"],
  courage: ["strength", "agility"],
  wisdom: ["mind", "instinct"],
  faith: [],
};

/** Each category of Talents, with the Vertu whose Inspirations it draws on. */
export const VIRTUE_OF = {
  interaction: "honour",
  arts: "honour",
  crafts: "honour",
  combat: "courage",
  dexterity: "courage",
  piloting: "courage",
  sciences: "wisdom",
  knowledge: "wisdom",
  perception: "wisdom",
  studies: "faith",
  forbidden: "faith",
  spirituality: "faith",
} as const satisfies Record<string, Virtue>;
export type Category = keyof typeof VIRTUE_OF;
export const CATEGORIES = Object.keys(VIRTUE_OF) as Category[];

export const CHANT_DOMAINS = ["gravity", "energy", "life"] as const;
export type ChantDomain = (typeof CHANT_DOMAINS)[number];
export const CHANT_SKILLS = ["awakening", "creation", "harmony"] as const;
export type ChantSkill = (typeof CHANT_SKILLS)[number];

/** The id by which a domain and a skill of the Chant are rolled together. */
export function chantRef(domain: ChantDomain, skill: ChantSkill): string {
  return `${domain}-${skill}`;
}

/** What is added to the d10 of each round. */
export function initiativeOf({ traits }: Scores): number {
  return Math.floor((traits.agility + traits.instinct) / 2);
}

/** The usual Traits of the Talents that weapons and defences name, for someone whose sheet lacks them. */
export const COMBAT_TRAITS: Readonly<Record<string, Trait>> = {
  archery: "instinct",
  thrownWeapons: "instinct",
  heavyWeapons: "mind",
  melee: "strength",
  impulseurs: "instinct",
  brawling: "strength",
  dodge: "agility",
  tactics: "mind",
};
