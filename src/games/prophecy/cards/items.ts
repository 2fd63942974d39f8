import { itemKind, type ItemState } from "../../../core/engine/index.ts";
import type { DamageFormula } from "../rules/combat.ts";
import type { Attribute, Family } from "../rules/scores.ts";

export interface SkillData {
  value: number;
  attribute: Attribute;
  family: Family;
  /** It cannot be tried at 0. */
  trainedOnly: boolean;
}

export interface Skill extends ItemState, SkillData {
  /** What weapons, spells and dialogs know it by. */
  readonly ref: string;
}

export interface WeaponData {
  /** A skill's `ref`. */
  skill: string;
  damage: DamageFormula;
  initiative: number;
  equipped: boolean;
}

export interface Weapon extends ItemState, WeaponData {}

export interface SpellData {
  attribute: Attribute;
  /** A skill's `ref`. */
  skill: string;
  difficulty: number;
}

export interface Spell extends ItemState, SpellData {}

export const SKILL = itemKind<Skill>("prophecySkill");
export const WEAPON = itemKind<Weapon>("prophecyWeapon");
export const SPELL = itemKind<Spell>("prophecySpell");
