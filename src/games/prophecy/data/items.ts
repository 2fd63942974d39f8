import { actorModelOf, ItemModel, withFields, withQuantity } from "../../../core/data/index.ts";
import { type Option, signed, t } from "../../../core/engine/index.ts";
import { choice, count, flag, integer, type Schema, text } from "../../../core/rules/index.ts";
import type { Skill, SkillData, Spell, SpellData, Weapon, WeaponData } from "../cards/items.ts";
import { advantageLabel, attributeLabel, characteristicLabel, familyLabel, skillLabel } from "../cards/labels.ts";
import { DAMAGE_FORMULA } from "../cards/types.ts";
import type { DamageFormula } from "../rules/combat.ts";
import { ATTRIBUTES, FAMILIES, WEAPON_SKILLS } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";

const skillSchema: Schema<SkillData> = {
  value: count(),
  attribute: choice(ATTRIBUTES, attributeLabel),
  family: choice(FAMILIES, familyLabel),
  trainedOnly: flag(),
};

export class SkillModel extends withFields(ItemModel, skillSchema) implements Skill {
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

/** The menu of skills on a weapon or a spell: the usual ones, and those of its owner. */
function skillMenu(item: Item, usualRefs: readonly string[]): Option[] {
  const labels = new Map(usualRefs.map((ref) => [ref, skillLabel(ref)]));
  for (const skill of actorModelOf(item.actor)?.itemsOf(SkillModel) ?? []) labels.set(skill.ref, skill.name);
  return [...labels].map(([value, label]) => ({ value, label }));
}

/** "Force × 2 + 1d10 − 3" */
function formulaText({ strength, bonus, dice }: DamageFormula): string {
  const strengthName = t(characteristicLabel("strength"));
  const terms: string[] = [];
  if (strength > 0) terms.push(strength > 1 ? `${strengthName} × ${strength}` : strengthName);
  if (dice > 0) terms.push(`${dice}d10`);
  if (terms.length === 0) return String(bonus);
  if (bonus > 0) terms.push(String(bonus));
  return bonus < 0 ? `${terms.join(" + ")} − ${-bonus}` : terms.join(" + ");
}

const weaponSchema: Schema<WeaponData> = {
  skill: text("edgedWeapons"),
  damage: DAMAGE_FORMULA,
  initiative: integer(),
  equipped: flag(),
};

export class WeaponModel extends withFields(ItemModel, weaponSchema) implements Weapon {
  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    const facts = [formulaText(this.damage)];
    if (this.initiative !== 0) facts.push(`${t("PROPHECY.initiative.title")} ${signed(this.initiative)}`);
    return facts;
  }

  override inputs(): Record<string, Option[]> {
    return { skill: skillMenu(this.parent, [...Object.keys(WEAPON_SKILLS), this.skill]) };
  }
}

export class ArmourModel extends withFields(ItemModel, { protection: count(), equipped: flag() }) {
  override facts(): string[] {
    return [`${t("PROPHECY.field.protection")} ${this.protection}`];
  }
}

export class AdvantageModel extends withFields(ItemModel, { kind: choice(["advantage", "flaw"], advantageLabel) }) {
  override facts(): string[] {
    return [t(advantageLabel(this.kind))];
  }
}

const spellSchema: Schema<SpellData> = {
  attribute: choice(ATTRIBUTES, attributeLabel, "mental"),
  skill: text("magicLore"),
  difficulty: count(USUAL_DIFFICULTY),
};

export class SpellModel extends withFields(ItemModel, spellSchema) implements Spell {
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

export class GearModel extends withQuantity(ItemModel) {}
