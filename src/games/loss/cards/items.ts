import { itemKind, type ItemState, type SkillState } from "../../../core/engine/index.ts";
import { type WeaponClass, weaponOf } from "../rules/attack.ts";
import type { House } from "../rules/house.ts";
import type { LegendTexts } from "../rules/legend.ts";
import type { Scale } from "../rules/scale.ts";
import type { Category, ChantDomain, ChantSkill, Trait } from "../rules/scores.ts";

export interface SkillData {
  score: number;
  category: Category;
  trait: Trait;
  specialisation: string;
}

/** A Talent. */
export interface Skill extends SkillState, SkillData {}

export const SKILL = itemKind<Skill>("lossSkill");

export interface WeaponData {
  weaponClass: WeaponClass;
  /** A link to the Talent that wields it. */
  talent: string;
  ranged: boolean;
  /** Blank for the class's own. */
  damage: number | null;
  cost: number | null;
  /** Blank for its wielder's. */
  scale: Scale | "";
}

export interface Weapon extends ItemState, WeaponData {}

export const WEAPON = itemKind<Weapon>("lossWeapon");

/** A weapon's damage and initiative cost, typed or drawn from its class. */
export function profileOf({ weaponClass, damage, cost }: WeaponData, house: House): { damage: number; cost: number } {
  const usual = weaponOf(weaponClass, house);
  return { damage: damage ?? usual.damage, cost: cost ?? usual.cost };
}

export interface ArmourData {
  protection: number;
  worn: boolean;
  parriesShots: boolean;
}

export interface Armour extends ItemState, ArmourData {}

export interface ArchetypeData {
  /** The free raises that it gives in its domain. */
  raises: number;
  /** Its domain: whole categories, and links to single Talents. */
  categories: string[];
  talents: string[];
  legend: LegendTexts;
}

export interface Archetype extends ItemState, ArchetypeData {}

export interface ChantEffectData {
  domain: ChantDomain;
  chantSkill: ChantSkill;
  difficulty: number;
  initiativeCost: number;
}

/** Something that a Chanteur knows how to do with the Chant. */
export interface ChantEffect extends ItemState, ChantEffectData {}

export const CHANT_EFFECT = itemKind<ChantEffect>("lossChant");
