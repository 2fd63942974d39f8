import { ItemModel, withAmmunition, withFields, withQuantity } from "../../../core/data/index.ts";
import { EFFECT, type EffectState, type Option, t } from "../../../core/engine/index.ts";
import { count, diceOf, flag, group, integer, list, type Schema, text } from "../../../core/rules/index.ts";
import { bestowedBy, bestowedFacts } from "../cards/effects.ts";
import { glyphEffects } from "../cards/glyphs.ts";
import type {
  Armour,
  ArmourData,
  EquipmentData,
  Glyph,
  Potion,
  PotionData,
  Weapon,
  WeaponData,
} from "../cards/items.ts";
import { WEAPON_DICE } from "../rules/combat.ts";
import { USUAL_POTION } from "../rules/vitality.ts";
import { skillMenu, skillName } from "./skill-options.ts";

const EQUIPMENT_SCHEMA: Schema<EquipmentData> = {
  glyph: text(),
  glyphs: list(group<Glyph>({ id: text(), name: text(), words: text(), effects: list(EFFECT) })),
};

class EquipmentModel extends withFields(ItemModel, EQUIPMENT_SCHEMA) {
  override get effects(): EffectState[] {
    return [...super.effects, ...glyphEffects(this)];
  }

  override facts(): string[] {
    return [this.glyph, ...this.glyphs.map(({ words }) => words)].filter(Boolean).map((words) => `✦ ${words}`);
  }
}

const WEAPON_SCHEMA: Schema<WeaponData> = {
  dice: diceOf(6, integer(WEAPON_DICE.least, WEAPON_DICE.least, WEAPON_DICE.most)),
  ranged: flag(),
  skill: text(),
};

export class WeaponModel
  extends withAmmunition(withQuantity(withFields(EquipmentModel, WEAPON_SCHEMA)), "chiaroscuroGear")
  implements Weapon
{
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

  override inputs(): Record<string, false | Option[]> {
    return { ...super.inputs(), ...skillMenu(this) };
  }
}

const ARMOUR_SCHEMA: Schema<ArmourData> = { protection: count(3), worn: flag(true) };

export class ArmourModel extends withQuantity(withFields(EquipmentModel, ARMOUR_SCHEMA)) implements Armour {
  override facts(): string[] {
    return [t("CHIAROSCURO.fact.protection", { value: this.protection }), ...super.facts()];
  }
}

/** The sheet shows the quantity in a column of its own. */
export class GearModel extends withQuantity(EquipmentModel, { showsQuantity: false }) {}

const POTION_SCHEMA: Schema<Pick<PotionData, "value">> = { value: count(USUAL_POTION) };

export class PotionModel
  extends withQuantity(withFields(ItemModel, POTION_SCHEMA), { showsQuantity: false })
  implements Potion
{
  get img(): string {
    return this.parent.img ?? "";
  }

  /** It is drunk from a card of its own, which gives its effects. */
  override get mayWork(): boolean {
    return false;
  }

  override get mayGive(): boolean {
    return true;
  }

  override facts(): string[] {
    const healed = this.value > 0 ? [t("CHIAROSCURO.fact.vitality", { value: this.value })] : [];
    return [...healed, ...bestowedFacts(bestowedBy(this)), ...super.facts()];
  }
}
