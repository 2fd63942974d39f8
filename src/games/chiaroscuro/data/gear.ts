import { ItemModel } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import type { Option } from "../../../core/forms/controls.ts";
import { count, diceOf, flag, integer, type Schema, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { WEAPON_DICE } from "../rules/combat.ts";
import { USUAL_POTION } from "../rules/vitality.ts";
import { skillMenu, skillName } from "./skill.ts";

/** Anything that a Glyphe can be written on. */
export class Possession extends withFields(ItemModel, (): Schema<{ glyph: string }> => ({ glyph: text() })) {
  override facts(): string[] {
    return this.glyph ? [`✦ ${this.glyph}`] : [];
  }
}

const weaponSchema = (): Schema<{ dice: number; ranged: boolean; skill: string }> => ({
  dice: diceOf(6, integer(WEAPON_DICE.least, WEAPON_DICE.least, WEAPON_DICE.most)),
  ranged: flag(),
  skill: text(),
});

export class Weapon extends withFields(Possession, weaponSchema) {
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

const armourSchema = (): Schema<{ protection: number; worn: boolean }> => ({ protection: count(3), worn: flag(true) });

export class Armour extends withFields(Possession, armourSchema) {
  override facts(): string[] {
    return [t("CHIAROSCURO.fact.protection", { value: this.protection }), ...super.facts()];
  }
}

export class Gear extends withFields(Possession, (): Schema<{ quantity: number }> => ({ quantity: count(1) })) {}

const potionSchema = (): Schema<{ value: number; quantity: number }> => ({
  value: integer(USUAL_POTION, 1, LIMITS.score),
  quantity: count(1),
});

export class Potion extends withFields(ItemModel, potionSchema) {
  override facts(): string[] {
    return [t("CHIAROSCURO.fact.vitality", { value: this.value })];
  }
}
