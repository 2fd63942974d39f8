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
import { armoursWorn, shieldHeld } from "../cards/equipment.ts";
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
import { baseSkillOf, linkLabel } from "../cards/skills.ts";
import { damageFormula } from "../cards/types.ts";
import { ARMOUR_EFFECTS, HANDS, protectionLeft, type Range } from "../rules/arms.ts";
import type { DamageFormula } from "../rules/combat.ts";
import { HOUSE } from "../rules/house.ts";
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
  override get skillLinkPaths(): string[] {
    return ["specialises"];
  }

  override facts(): string[] {
    const base = baseSkillOf(skillsBeside(this), this);
    if (this.specialises) return [t("PROPHECY.specialisation.of", { name: base?.name ?? linkLabel(this.specialises) })];
    return [t(attributeLabel(this.attribute)), t(familyLabel(this.family))];
  }

  /** A specialisation is rolled as its skill is. */
  override inputs(): Record<string, false | Option[]> {
    const skills = skillsBeside(this);
    const bases = skills.filter((skill) => skill !== this && !skill.specialises);
    const specialises = optionalMenu(skills, bases, this.specialises);
    if (!baseSkillOf(skills, this)) return { specialises };
    return { specialises, attribute: false, family: false, trainedOnly: false, casteSkill: false };
  }
}

/** The skills of whoever has this item. */
function skillsBeside({ parent }: ItemModel): SkillModel[] {
  return actorModelOf(parent.actor)?.itemsOf(SkillModel) ?? [];
}

/** A skill's usual link, unless that would mean its twin or a Caractéristique. */
function linkTo(skill: SkillModel, skills: readonly SkillModel[]): string {
  const ref = skillRef(skill);
  return findSkill(skills, ref) === skill && !isCharacteristic(ref) ? ref : skill.id;
}

/** These of the owner's `skills`, then the usual ones that it lacks. The stored `link` is always in it. */
function skillMenu(
  skills: readonly SkillModel[],
  offered: readonly SkillModel[],
  link: string,
  usualRefs: readonly string[],
): Option[] {
  const linked = findSkill(skills, link);
  const owned = skills
    .filter((skill) => skill === linked || offered.includes(skill))
    .map((skill) => ({ value: skill === linked ? link : linkTo(skill, skills), label: skill.name }));
  const lacking = [...new Set([...usualRefs, link])].filter((ref) => !findSkill(skills, ref));
  return [...sortedByLabel(owned), ...sortedByLabel(lacking.map((ref) => ({ value: ref, label: linkLabel(ref) })))];
}

/** For a link that may be blank. With nothing to pick, there is no menu. */
function optionalMenu(skills: readonly SkillModel[], offered: readonly SkillModel[], link: string): false | Option[] {
  const options = skillMenu(skills, offered, link, []).filter(({ value }) => value !== "");
  return options.length > 0 && [{ value: "", label: "PROPHECY.specialisation.none" }, ...options];
}

function specialisationMenu(item: WeaponModel | ShieldModel): false | Option[] {
  const skills = skillsBeside(item);
  const offered = skills.filter(({ specialises }) => specialises !== "");
  return optionalMenu(skills, offered, item.specialisation);
}

function rangeText({ effective, max }: Range): string {
  return t("PROPHECY.arms.range", { range: [effective, max].filter(Boolean).join("\u00a0/\u00a0") });
}

/** "Force × 2 + 1d10 − 3" */
export function formulaText({ strength, bonus, dice }: DamageFormula): string {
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
  specialisation: text(),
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
    return ["skill", "specialisation"];
  }

  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    const facts = [...super.facts(), formulaText(this.damage)];
    if (this.initiative !== 0) facts.push(`${t("PROPHECY.initiative.title")} ${signed(this.initiative)}`);
    if (this.hands === HANDS) facts.push(t("PROPHECY.arms.twoHands"));
    if (this.range.effective + this.range.max > 0) facts.push(rangeText(this.range));
    if (this.armourEffect !== "normal") facts.push(t(armourEffectLabel(this.armourEffect)));
    return facts;
  }

  override inputs(): Record<string, false | Option[]> {
    const skills = skillsBeside(this);
    const bases = skills.filter(({ specialises }) => specialises === "");
    const skill = skillMenu(skills, bases, this.skill, Object.keys(WEAPON_SKILLS));
    return { ...super.inputs(), skill, specialisation: specialisationMenu(this) };
  }
}

const armourSchema: Schema<ArmourData> = { protection: count(), encumbrance: count(), wear: count(), equipped: flag() };

/** What an armour and a shield have in common. */
class ProtectionModel extends withQuantity(withFields(ItemModel, armourSchema)) implements Armour {
  override facts(): string[] {
    const facts = [...super.facts(), `${t("PROPHECY.field.protection")} ${protectionLeft(this)}`];
    if (this.wear > 0) facts.push(t("PROPHECY.wear.fact", { wear: this.wear, protection: this.protection }));
    if (this.encumbrance > 0) facts.push(`${t("PROPHECY.field.encumbrance")}\u00a0${this.encumbrance}`);
    return facts;
  }

  /** On a sheet, wear goes through its logged command. */
  override inputs(): Record<string, false | Option[]> {
    return this.parent.actor ? { ...super.inputs(), wear: false } : super.inputs();
  }
}

export class ArmourModel extends ProtectionModel {
  get isIdle(): boolean {
    const owner = actorModelOf(this.parent.actor);
    if (!owner) return false;
    return !armoursWorn({ armours: owner.itemsOf(ArmourModel) }, owner.house(HOUSE)).includes(this);
  }
}

export class ShieldModel
  extends withFields(ProtectionModel, { parries: flag(), specialisation: text() })
  implements Shield
{
  get isIdle(): boolean {
    const owner = actorModelOf(this.parent.actor);
    if (!owner) return false;
    return shieldHeld({ weapons: owner.itemsOf(WeaponModel), shields: owner.itemsOf(ShieldModel) }) !== this;
  }

  override get skillLinkPaths(): string[] {
    return ["specialisation"];
  }

  override inputs(): Record<string, false | Option[]> {
    return { ...super.inputs(), specialisation: specialisationMenu(this) };
  }
}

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
    const skills = skillsBeside(this);
    const skill = skillMenu(skills, skills, this.skill, ["magicLore"]);
    return {
      skill,
      discipline: false,
      cost: false,
      "time.value": false,
      "time.unit": false,
      keys: false,
      complexity: false,
    };
  }
}

export class GearModel extends withQuantity(ItemModel) {}
