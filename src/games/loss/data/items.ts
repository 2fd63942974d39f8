import { ItemModel, SkillItemModel, withAmmunition, withFields, withQuantity } from "../../../core/data/index.ts";
import { displayText, type Option, optionsOf, signed, t } from "../../../core/engine/index.ts";
import { storedHouse } from "../../../core/foundry/index.ts";
import {
  choice,
  count,
  flag,
  groupOf,
  list,
  optional,
  paragraph,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import {
  type Archetype,
  type ArchetypeData,
  type Armour,
  type ArmourData,
  type ChantEffect,
  type ChantEffectData,
  profileOf,
  type Skill,
  type SkillData,
  type Weapon,
  type WeaponData,
} from "../cards/items.ts";
import { categoryLabel, chantLabel, chantSkillLabel, scaleLabel, traitLabel } from "../cards/labels.ts";
import { WEAPON_CLASSES } from "../rules/attack.ts";
import { USUAL_CHANT_COST } from "../rules/chant.ts";
import { HOUSE } from "../rules/house.ts";
import { lastLevelToWrite, LEGEND_LEVELS, legendKey } from "../rules/legend.ts";
import { SCALES } from "../rules/scale.ts";
import { CATEGORIES, CHANT_DOMAINS, CHANT_SKILLS, TRAITS } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { talentOptions } from "./skill-options.ts";

const SKILL_SCHEMA: Schema<SkillData> = {
  score: count(),
  category: choice(CATEGORIES, categoryLabel),
  trait: choice(TRAITS, traitLabel),
  specialisation: text(),
};

export class SkillModel extends withFields(SkillItemModel, SKILL_SCHEMA) implements Skill {
  override facts(): string[] {
    return [t(traitLabel(this.trait)), this.specialisation].filter(Boolean);
  }
}

const WEAPON_SCHEMA: Schema<WeaponData> = {
  weaponClass: choice(WEAPON_CLASSES, (id) => `LOSS.weaponClass.${id}`, "short"),
  talent: text("melee"),
  ranged: flag(),
  damage: optional(),
  cost: optional(0),
  scale: choice(["", ...SCALES], (id) => (id ? scaleLabel(id) : "LOSS.item.wielder")),
};

export class WeaponModel
  extends withAmmunition(withQuantity(withFields(ItemModel, WEAPON_SCHEMA)), "lossGear")
  implements Weapon
{
  override get isRollable(): boolean {
    return true;
  }

  override get isNatural(): boolean {
    return super.isNatural || this.weaponClass === "unarmed";
  }

  override get skillLinkPaths(): string[] {
    return ["talent"];
  }

  override facts(): string[] {
    const { damage, cost } = profileOf(this, storedHouse(HOUSE));
    const facts = [t("LOSS.item.damage", { bonus: signed(damage) }), t("LOSS.item.cost", { count: cost })];
    if (this.scale) facts.push(t(scaleLabel(this.scale)));
    return [...facts, ...super.facts()];
  }

  override inputs(): Record<string, false | Option[]> {
    return { ...super.inputs(), talent: talentOptions(this, ["combat"], [this.talent]) };
  }
}

const ARMOUR_SCHEMA: Schema<ArmourData> = { protection: count(1), worn: flag(true), parriesShots: flag() };

export class ArmourModel extends withQuantity(withFields(ItemModel, ARMOUR_SCHEMA)) implements Armour {
  override facts(): string[] {
    const facts = [`${t("LOSS.field.protection")} ${this.protection}`];
    if (this.parriesShots) facts.push(t("LOSS.field.parriesShots"));
    return [...facts, ...super.facts()];
  }
}

const ARCHETYPE_SCHEMA: Schema<ArchetypeData> = {
  raises: count(1, 10),
  categories: list(text()),
  talents: list(text()),
  legend: groupOf(LEGEND_LEVELS.map(legendKey), paragraph, (key) => `LOSS.legend.at.${key.replace("level", "")}`),
};

export class ArchetypeModel extends withFields(ItemModel, ARCHETYPE_SCHEMA) implements Archetype {
  override get skillLinkPaths(): string[] {
    return ["talents"];
  }

  override facts(): string[] {
    const domain = [...this.categories, ...this.talents];
    const options = Object.values(this.domainMenus).flat();
    const chosen = options.filter(({ value }) => domain.includes(String(value)));
    return [t("LOSS.raises.free", { count: this.raises }), ...chosen.map(({ label }) => displayText(label))];
  }

  get domainMenus(): Record<string, Option[]> {
    return { categories: optionsOf(CATEGORIES, categoryLabel), talents: talentOptions(this, CATEGORIES, this.talents) };
  }

  override inputs(): Record<string, false | Option[]> {
    const inputs: Record<string, false | Option[]> = this.domainMenus;
    for (const level of LEGEND_LEVELS.slice(lastLevelToWrite(this.legend)))
      inputs[`legend.${legendKey(level)}`] = false;
    return inputs;
  }
}

const CHANT_EFFECT_SCHEMA: Schema<ChantEffectData> = {
  domain: choice(CHANT_DOMAINS, chantLabel),
  chantSkill: choice(CHANT_SKILLS, chantLabel),
  difficulty: count(USUAL_DIFFICULTY),
  initiativeCost: count(USUAL_CHANT_COST),
};

export class ChantEffectModel extends withFields(ItemModel, CHANT_EFFECT_SCHEMA) implements ChantEffect {
  override get isRollable(): boolean {
    return true;
  }

  override get mayWork(): boolean {
    return true;
  }

  override facts(): string[] {
    return [
      t(chantSkillLabel(this.domain, this.chantSkill)),
      t("LOSS.item.difficulty", { value: this.difficulty }),
      t("LOSS.item.cost", { count: this.initiativeCost }),
    ];
  }
}

const FEATURE_SCHEMA = { kind: choice(["advantage", "flaw"], (id) => `LOSS.item.${id}`) };

/** An Avantage or a Défaut. */
export class FeatureModel extends withFields(ItemModel, FEATURE_SCHEMA) {
  override facts(): string[] {
    return [t(`LOSS.item.${this.kind}`)];
  }
}

export class GearModel extends withQuantity(ItemModel) {}
