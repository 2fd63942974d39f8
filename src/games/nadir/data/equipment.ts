import { ItemModel } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import type { Option } from "../../../core/forms/controls.ts";
import { count, flag, integer, labelled, type Schema, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Trait } from "../rules/traits.ts";
import { modifierTexts } from "../words.ts";
import { traitOrNone } from "./gifts.ts";
import { skillName, skillOptions } from "./skill.ts";

const carriedSchema = (): Schema<{ equipped: boolean; rank: number }> => ({ equipped: flag(), rank: integer() });

/** Anything that changes the rank of action while it is held or worn. */
export class Carried extends withFields(ItemModel, carriedSchema) {
  override facts(): string[] {
    return modifierTexts([{ label: "NADIR.sheet.rank", value: this.rank }]);
  }
}

interface WeaponData {
  skill: string;
  /** Blank to use the skill's own Trait. */
  trait: Trait | "";
  damage: number;
  parries: boolean;
}

const weaponSchema = (): Schema<WeaponData> => ({
  skill: labelled("NADIR.field.weaponSkill", text()),
  trait: labelled("NADIR.field.weaponTrait", traitOrNone()),
  damage: count(1),
  parries: flag(true),
});

export class Weapon extends withFields(Carried, weaponSchema) {
  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    const skill = this.skill ? [skillName(this, this.skill)] : [];
    return [...skill, t("NADIR.wounds.levels", { count: this.damage }), ...super.facts()];
  }

  override inputs(): Record<string, Option[]> {
    return { skill: skillOptions(this, this.skill, true) };
  }
}

const armourSchema = (): Schema<{ equipped: boolean; protection: number }> => ({
  equipped: labelled("NADIR.field.worn", flag()),
  protection: count(),
});

export class Armour extends withFields(Carried, armourSchema) {
  override facts(): string[] {
    return [t("NADIR.sheet.protection", { count: this.protection }), ...super.facts()];
  }
}

export class Gear extends withFields<Carried, { quantity: number }>(Carried, () => ({ quantity: count(1) })) {
  override facts(): string[] {
    return [...(this.quantity === 1 ? [] : [`× ${this.quantity}`]), ...super.facts()];
  }
}
