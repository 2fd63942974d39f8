import { itemKind, type ItemState, type SkillState } from "../../../core/engine/index.ts";
import type { ArmourEffect, Range } from "../rules/arms.ts";
import type { DamageFormula } from "../rules/combat.ts";
import type { Discipline, Sphere, TimeUnit } from "../rules/magic.ts";
import type { Attribute, Family } from "../rules/scores.ts";

export interface SkillData {
  value: number;
  attribute: Attribute;
  family: Family;
  /** It cannot be tried at 0. */
  trainedOnly: boolean;
  /** For a specialisation, a link to the skill that it is rolled in place of. Blank for a skill. */
  specialises: string;
  /** One of the five that start free. */
  casteSkill: boolean;
  /** It is reserved to another caste, and so costs double. */
  otherCaste: boolean;
}

export interface Skill extends SkillState, SkillData {}

export interface WeaponData {
  /** A link to a skill, for `findSkill`. */
  skill: string;
  /** A link to a specialisation, which whoever has it rolls in place of the skill. */
  specialisation: string;
  damage: DamageFormula;
  initiative: number;
  equipped: boolean;
  /** 0 for fangs, fists or a blow of the shield. */
  hands: number;
  range: Range;
  armourEffect: ArmourEffect;
}

export interface Weapon extends ItemState, WeaponData {}

export interface ArmourData {
  protection: number;
  encumbrance: number;
  wear: number;
  equipped: boolean;
}

export interface Armour extends ItemState, ArmourData {}

export interface Shield extends Armour {
  /** Its protection goes to the Bouclier roll, rather than against damage. */
  parries: boolean;
  /** As on a weapon. */
  specialisation: string;
}

export interface PrivilegeData {
  /** As the book lists it. */
  cost: number;
}

export interface Privilege extends ItemState, PrivilegeData {}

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
  /** Its price in points. It plays no part in the roll. */
  complexity: number;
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
export const PROTECTION = itemKind<Armour>("prophecyArmour", "prophecyShield");
export const SPELL = itemKind<Spell>("prophecySpell");
