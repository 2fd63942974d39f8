import { ItemModel, withFields, withQuantity } from "../../../core/data/index.ts";
import { type Option, t } from "../../../core/engine/index.ts";
import { count, diceOf, flag, integer, LIMITS, type Schema, text } from "../../../core/rules/index.ts";
import type { Armour, ArmourData, EquipmentData, Potion, PotionData, Weapon, WeaponData } from "../cards/items.ts";
import { WEAPON_DICE } from "../rules/combat.ts";
import { USUAL_POTION } from "../rules/vitality.ts";
import { skillMenu, skillName } from "./tied-skill.ts";

const EQUIPMENT_SCHEMA: Schema<EquipmentData> = { glyph: text() };

class EquipmentModel extends withFields(ItemModel, EQUIPMENT_SCHEMA) {
  override facts(): string[] {
    return this.glyph ? [`✦ ${this.glyph}`] : [];
  }
}

const WEAPON_SCHEMA: Schema<WeaponData> = {
  dice: diceOf(6, integer(WEAPON_DICE.least, WEAPON_DICE.least, WEAPON_DICE.most)),
  ranged: flag(),
  skill: text(),
};

export class WeaponModel extends withFields(EquipmentModel, WEAPON_SCHEMA) implements Weapon {
  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    const damage = t(this.ranged ? "CHIAROSCURO.fact.ranged" : "CHIAROSCURO.fact.melee", { dice: this.dice });
    return [skillName(this), damage, ...super.facts()];
  }

  override inputs(): Record<string, Option[]> {
    return skillMenu(this);
  }
}

const ARMOUR_SCHEMA: Schema<ArmourData> = { protection: count(3), worn: flag(true) };

export class ArmourModel extends withFields(EquipmentModel, ARMOUR_SCHEMA) implements Armour {
  override facts(): string[] {
    return [t("CHIAROSCURO.fact.protection", { value: this.protection }), ...super.facts()];
  }
}

/** The sheet shows the quantity in a column of its own. */
export class GearModel extends withQuantity(EquipmentModel, { showsQuantity: false }) {}

const POTION_SCHEMA: Schema<PotionData> = { value: integer(USUAL_POTION, 1, LIMITS.score), quantity: count(1) };

export class PotionModel extends withFields(ItemModel, POTION_SCHEMA) implements Potion {
  get img(): string {
    return this.parent.img ?? "";
  }

  override facts(): string[] {
    return [t("CHIAROSCURO.fact.vitality", { value: this.value })];
  }
}
