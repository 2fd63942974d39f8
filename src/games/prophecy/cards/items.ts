import { itemKind, type ItemState, type SkillState } from "../../../core/engine/index.ts";
import type { DamageFormula } from "../rules/combat.ts";
import type { Discipline, Sphere, TimeUnit } from "../rules/magic.ts";
import type { Attribute, Family } from "../rules/scores.ts";

export interface SkillData {
  value: number;
  attribute: Attribute;
  family: Family;
  /** It cannot be tried at 0. */
  trainedOnly: boolean;
}

export interface Skill extends SkillState, SkillData {}

export interface WeaponData {
  /** A link to a skill, for `findSkill`. */
  skill: string;
  damage: DamageFormula;
  initiative: number;
  equipped: boolean;
}

export interface Weapon extends ItemState, WeaponData {}

export interface SpellData {
  /** With none, it is a plain test of `attribute` and `skill`, as in release 1.0. */
  sphere: Sphere | "";
  discipline: Discipline;
  attribute: Attribute;
  /** A link to a skill, for `findSkill`. */
  skill: string;
  difficulty: number;
  cost: number;
  /** How long it takes to cast. */
  time: { value: number; unit: TimeUnit };
  keys: string;
}

export interface Spell extends ItemState, SpellData {}

export interface SphereSpell extends Spell {
  sphere: Sphere;
}

export function hasSphere(spell: Spell): spell is SphereSpell {
  return spell.sphere !== "";
}

export const SKILL = itemKind<Skill>("prophecySkill");
export const WEAPON = itemKind<Weapon>("prophecyWeapon");
export const SPELL = itemKind<Spell>("prophecySpell");
