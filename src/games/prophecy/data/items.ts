import {
  actorModelOf,
  ItemModel,
  SkillItemModel,
  withAmmunition,
  withFields,
  withQuantity,
} from "../../../core/data/index.ts";
import { findSkill, type Option, signed, skillRef, t } from "../../../core/engine/index.ts";
import { choice, count, flag, group, integer, LIMITS, type Schema, text } from "../../../core/rules/index.ts";
import { sortedByLabel } from "../cards/inputs.ts";
import type {
  Armour,
  ArmourData,
  Privilege,
  Shield,
  Skill,
  SkillData,
  Spell,
  SpellData,
  Weapon,
  WeaponData,
} from "../cards/items.ts";
import {
  advantageLabel,
  armourEffectLabel,
  attributeLabel,
  characteristicLabel,
  disciplineLabel,
  familyLabel,
  sphereLabel,
  timeText,
  unitLabel,
} from "../cards/labels.ts";
import { linkLabel } from "../cards/skills.ts";
import { damageFormula } from "../cards/types.ts";
import { ARMOUR_EFFECTS, HANDS } from "../rules/arms.ts";
import type { DamageFormula } from "../rules/combat.ts";
import { DISCIPLINES, SPHERES, TIME_UNITS } from "../rules/magic.ts";
import { ATTRIBUTES, FAMILIES, isCharacteristic, WEAPON_SKILLS } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";

const skillSchema: Schema<SkillData> = {
  value: count(),
  attribute: choice(ATTRIBUTES, attributeLabel),
  family: choice(FAMILIES, familyLabel),
  trainedOnly: flag(),
  specialises: text(),
  casteSkill: flag(),
  otherCaste: flag(),
};

export class SkillModel extends withFields(SkillItemModel, skillSchema) implements Skill {
  override facts(): string[] {
    return [t(attributeLabel(this.attribute)), t(familyLabel(this.family))];
  }
}

/** A skill's usual link, unless that would mean its twin or a Caractéristique. */
function linkTo(skill: SkillModel, skills: readonly SkillModel[]): string {
  const ref = skillRef(skill);
  return findSkill(skills, ref) === skill && !isCharacteristic(ref) ? ref : skill.id;
}

/** The menu of skills on a weapon or a spell: its owner's, then the usual ones. The stored `link` is always in it. */
function skillMenu(item: Item, link: string, usualRefs: readonly string[]): Option[] {
  const skills = actorModelOf(item.actor)?.itemsOf(SkillModel) ?? [];
  const linked = findSkill(skills, link);
  const owned = skills.map((skill) => ({ value: skill === linked ? link : linkTo(skill, skills), label: skill.name }));
  const lacking = [...new Set([...usualRefs, link])].filter((ref) => !findSkill(skills, ref));
  return [...sortedByLabel(owned), ...sortedByLabel(lacking.map((ref) => ({ value: ref, label: linkLabel(ref) })))];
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
  damage: damageFormula(1),
  initiative: integer(),
  equipped: flag(),
  hands: count(1, HANDS),
  range: group({ effective: count(), max: count() }),
  armourEffect: choice(ARMOUR_EFFECTS, armourEffectLabel),
};

export class WeaponModel
  extends withAmmunition(withQuantity(withFields(ItemModel, weaponSchema)), "prophecyGear")
  implements Weapon
{
  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    const facts = [...super.facts(), formulaText(this.damage)];
    if (this.initiative !== 0) facts.push(`${t("PROPHECY.initiative.title")} ${signed(this.initiative)}`);
    return facts;
  }

  override inputs(): Record<string, false | Option[]> {
    return { ...super.inputs(), skill: skillMenu(this.parent, this.skill, Object.keys(WEAPON_SKILLS)) };
  }
}

const armourSchema: Schema<ArmourData> = { protection: count(), encumbrance: count(), wear: count(), equipped: flag() };

/** What an armour and a shield have in common. */
class ProtectionModel extends withQuantity(withFields(ItemModel, armourSchema)) implements Armour {
  override facts(): string[] {
    return [...super.facts(), `${t("PROPHECY.field.protection")} ${this.protection}`];
  }
}

export class ArmourModel extends ProtectionModel {}

export class ShieldModel extends withFields(ProtectionModel, { parries: flag() }) implements Shield {}

export class PrivilegeModel extends withFields(ItemModel, { cost: count() }) implements Privilege {
  override facts(): string[] {
    return this.cost > 0 ? [`${t("PROPHECY.field.cost")}\u00a0${this.cost}`] : [];
  }
}

export class InterdictModel extends ItemModel {}

export class AdvantageModel extends withFields(ItemModel, { kind: choice(["advantage", "flaw"], advantageLabel) }) {
  override facts(): string[] {
    return [t(advantageLabel(this.kind))];
  }
}

const spellSchema: Schema<SpellData> = {
  sphere: choice(["", ...SPHERES], sphereLabel),
  discipline: choice(DISCIPLINES, disciplineLabel),
  attribute: choice(ATTRIBUTES, attributeLabel, "mental"),
  skill: text("magicLore"),
  difficulty: count(USUAL_DIFFICULTY),
  cost: count(1),
  time: group({ value: integer(1, 1, LIMITS.score), unit: choice(TIME_UNITS, unitLabel) }),
  keys: text(),
  complexity: count(),
};

export class SpellModel extends withFields(ItemModel, spellSchema) implements Spell {
  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  override get isRollable(): boolean {
    return true;
  }

  override get mayWork(): boolean {
    return this.sphere !== "";
  }

  override facts(): string[] {
    const difficulty = `${t("PROPHECY.field.difficulty")}\u00a0${this.difficulty}`;
    if (!this.sphere) return [difficulty];
    const cost = `${t("PROPHECY.field.cost")}\u00a0${this.cost}`;
    return [t(sphereLabel(this.sphere)), t(disciplineLabel(this.discipline)), difficulty, cost, timeText(this.time)];
  }

  override inputs(): Record<string, false | Option[]> {
    if (this.sphere) return { attribute: false, skill: false };
    const skill = skillMenu(this.parent, this.skill, ["magicLore"]);
    return { skill, discipline: false, cost: false, "time.value": false, "time.unit": false, keys: false };
  }
}

export class GearModel extends withQuantity(ItemModel) {}
