import { ItemModel, withAmmunition, withFields, withQuantity } from "../../../core/data/index.ts";
import { type Option, t } from "../../../core/engine/index.ts";
import { count, flag, integer, labelled, type Schema, text } from "../../../core/rules/index.ts";
import type { EquipmentData, Weapon, WeaponData } from "../cards/items.ts";
import { modifierTexts } from "../cards/modifiers.ts";
import { traitOrNone } from "./gifts.ts";
import { skillName, skillOptions } from "./skill-options.ts";

const EQUIPMENT_SCHEMA: Schema<EquipmentData> = { equipped: flag(), rank: integer() };

export class EquipmentModel extends withFields(ItemModel, EQUIPMENT_SCHEMA) {
  override facts(): string[] {
    return modifierTexts([{ label: "NADIR.sheet.rank", value: this.rank }]);
  }
}

const WEAPON_SCHEMA: Schema<WeaponData> = {
  skill: labelled("NADIR.field.weaponSkill", text()),
  trait: labelled("NADIR.field.weaponTrait", traitOrNone()),
  damage: count(1),
  parries: flag(true),
};

export class WeaponModel
  extends withAmmunition(withQuantity(withFields(EquipmentModel, WEAPON_SCHEMA)), "nadirGear")
  implements Weapon
{
  override get isRollable(): boolean {
    return true;
  }

  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  override facts(): string[] {
    const skill = this.skill ? [skillName(this, this.skill)] : [];
    return [...skill, t("NADIR.wounds.levels", { count: this.damage }), ...super.facts()];
  }

  override inputs(): Record<string, false | Option[]> {
    return { ...super.inputs(), skill: skillOptions(this, this.skill, "combat") };
  }
}

const ARMOUR_SCHEMA: Schema<{ equipped: boolean; protection: number }> = {
  equipped: labelled("NADIR.field.worn", flag()),
  protection: count(),
};

export class ArmourModel extends withQuantity(withFields(EquipmentModel, ARMOUR_SCHEMA)) {
  override facts(): string[] {
    return [t("NADIR.sheet.protection", { count: this.protection }), ...super.facts()];
  }
}

const GEAR_SCHEMA: Schema<{ consumable: boolean }> = { consumable: flag() };

export class GearModel extends withFields(withQuantity(EquipmentModel), GEAR_SCHEMA) {
  override get isConsumable(): boolean {
    return this.consumable;
  }
}
