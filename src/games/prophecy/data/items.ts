import { modelOf } from "../../../core/data/actor-model.ts";
import { ItemModel } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import type { Option } from "../../../core/forms/controls.ts";
import { choice, count, diceOf, type Field, flag, group, integer, text } from "../../../core/foundry/fields.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import type { DamageFormula } from "../rules/combat.ts";
import { type Attribute, ATTRIBUTES, FAMILIES, type Family, WEAPON_SKILLS } from "../rules/scores.ts";

export const attributeLabel = (id: string): string => `PROPHECY.attribute.${id}`;
export const familyLabel = (id: string): string => `PROPHECY.family.${id}`;

/** The name of a skill that an actor lacks: the compendium's, or the reference itself. */
export function skillLabel(ref: string): string {
  const key = `PROPHECY.pack.${ref}.name`;
  return game.i18n.has(key) ? key : ref || "PROPHECY.roll.noSkill";
}

export function damageFormula(): Field<DamageFormula> {
  return group<DamageFormula>({ strength: count(1, 10), bonus: integer(), dice: diceOf(10, count(0, LIMITS.dice)) });
}

/** The menu of skills on a weapon or a spell: the usual ones, and those of its owner. */
function skillMenu(item: Item, usual: readonly string[]): Option[] {
  const owned = modelOf(item.actor)?.itemsOf(Skill) ?? [];
  const names = new Map([
    ...usual.map((ref) => [ref, skillLabel(ref)] as const),
    ...owned.map(({ ref, name }) => [ref, name] as const),
  ]);
  return [...names].map(([value, label]) => ({ value, label }));
}

interface SkillData {
  value: number;
  attribute: Attribute;
  family: Family;
  trainedOnly: boolean;
}

export class Skill extends withFields<ItemModel, SkillData>(ItemModel, () => ({
  value: count(),
  attribute: choice(ATTRIBUTES, attributeLabel),
  family: choice(Object.keys(FAMILIES) as Family[], familyLabel),
  trainedOnly: flag(),
})) {
  /** What weapons, spells and dialogs know it by. */
  get ref(): string {
    return this.slug || this.id;
  }

  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    return [t(attributeLabel(this.attribute)), t(familyLabel(this.family))];
  }
}

interface WeaponData {
  skill: string;
  damage: DamageFormula;
  initiative: number;
  equipped: boolean;
}

export class Weapon extends withFields<ItemModel, WeaponData>(ItemModel, () => ({
  skill: text("edgedWeapons"),
  damage: damageFormula(),
  initiative: integer(),
  equipped: flag(),
})) {
  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    const { strength, bonus, dice } = this.damage;
    const force = t("PROPHECY.characteristic.strength") + (strength > 1 ? ` × ${strength}` : "");
    const formula = [strength && force, dice && `${dice}d10`, bonus].filter(Boolean).join(" + ").replace("+ -", "− ");
    const initiative = this.initiative ? [`${t("PROPHECY.initiative.title")} ${signed(this.initiative)}`] : [];
    return [formula || "0", ...initiative];
  }

  override inputs(): Record<string, Option[]> {
    return { skill: skillMenu(this.parent, [...Object.keys(WEAPON_SKILLS), this.skill]) };
  }
}

export class Armour extends withFields<ItemModel, { protection: number; equipped: boolean }>(ItemModel, () => ({
  protection: count(),
  equipped: flag(),
})) {
  override facts(): string[] {
    return [`${t("PROPHECY.field.protection")} ${this.protection}`];
  }
}

const advantageLabel = (id: string): string => `PROPHECY.advantage.${id}`;

export class Advantage extends withFields<ItemModel, { kind: "advantage" | "flaw" }>(ItemModel, () => ({
  kind: choice(["advantage", "flaw"], advantageLabel),
})) {
  override facts(): string[] {
    return [t(advantageLabel(this.kind))];
  }
}

interface SpellData {
  attribute: Attribute;
  skill: string;
  difficulty: number;
}

export class Spell extends withFields<ItemModel, SpellData>(ItemModel, () => ({
  attribute: choice(ATTRIBUTES, attributeLabel, "mental"),
  skill: text("magicLore"),
  difficulty: count(15),
})) {
  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    return [`${t("PROPHECY.field.difficulty")} ${this.difficulty}`];
  }

  override inputs(): Record<string, Option[]> {
    return { skill: skillMenu(this.parent, ["magicLore", this.skill]) };
  }
}

export class Gear extends withFields<ItemModel, { quantity: number }>(ItemModel, () => ({ quantity: count(1) })) {
  override facts(): string[] {
    return this.quantity === 1 ? [] : [`× ${this.quantity}`];
  }
}
