import { changesTo, type Change, itemKind, type ItemState, type SkillState } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import type { Category, FormulaMenus } from "../rules/skills.ts";
import type { ScoreId, Trait } from "../rules/traits.ts";

export interface SkillData extends FormulaMenus {
  category: Category;
  mastery: number;
  specialisations: number;
}

export interface Skill extends SkillState, SkillData {
  readonly formula: ScoreId[];
  readonly training: Part[];
}

export const SKILL = itemKind<Skill>("nadirSkill");

/** Anything that changes the rank of action while it is held or worn. */
export interface EquipmentData {
  equipped: boolean;
  rank: number;
}

export interface WeaponData {
  /** A link to its skill, for `findSkill`. */
  skill: string;
  /** Blank to use the skill's own Trait. */
  trait: Trait | "";
  damage: number;
  parries: boolean;
}

export interface Weapon extends ItemState, EquipmentData, WeaponData {}

export const WEAPON = itemKind<Weapon>("nadirWeapon");

export interface HeritageData {
  /** What its user rolls: a score's id or a link to a skill. Blank when it needs no roll. */
  test: string;
  /** What using it costs in a fight. */
  actions: number;
  /** Added to the rank in a round for which it is declared. */
  rank: number;
}

export interface Heritage extends ItemState, HeritageData {}

export const HERITAGE = itemKind<Heritage>("nadirHeritage");

export function setInHand(weapon: Weapon, isInHand: boolean): Change {
  return changesTo<EquipmentData>(weapon.id).set("equipped", isInHand);
}

export function relyOnInHand(weaponId: string): Change {
  return changesTo<EquipmentData>(weaponId).relyOn("equipped");
}
