import { ItemModel, withAmmunition, withFields, withQuantity } from "../../../core/data/index.ts";
import { type Option, signed, t } from "../../../core/engine/index.ts";
import { storedHouse } from "../../../core/foundry/index.ts";
import { choice, count, flag, optional, type Schema, text } from "../../../core/rules/index.ts";
import { type Armour, type ArmourData, profileOf, type Weapon, type WeaponData } from "../cards/items.ts";
import { scaleLabel } from "../cards/labels.ts";
import { WEAPON_CLASSES } from "../rules/attack.ts";
import { HOUSE } from "../rules/house.ts";
import { SCALES } from "../rules/scale.ts";
import { talentOptions } from "./skill-options.ts";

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

export class GearModel extends withQuantity(ItemModel) {}
