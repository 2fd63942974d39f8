import { actorModelOf, ItemModel, withAmmunition, withFields, withQuantity } from "../../../core/data/index.ts";
import { type Option, signed, t } from "../../../core/engine/index.ts";
import { choice, count, flag, group, integer, type Schema, text } from "../../../core/rules/index.ts";
import { armoursWorn, shieldHeld } from "../cards/equipment.ts";
import type { Armour, ArmourData, Shield, Weapon, WeaponData } from "../cards/items.ts";
import { armourEffectLabel, characteristicLabel } from "../cards/labels.ts";
import { damageFormula } from "../cards/types.ts";
import { ARMOUR_EFFECTS, HANDS, protectionLeft, type Range } from "../rules/arms.ts";
import type { DamageFormula } from "../rules/combat.ts";
import { HOUSE } from "../rules/house.ts";
import { WEAPON_SKILLS } from "../rules/scores.ts";
import { optionalMenu, skillMenu, skillsBeside } from "./skill-options.ts";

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

const WEAPON_SCHEMA: Schema<WeaponData> = {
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
  extends withAmmunition(withQuantity(withFields(ItemModel, WEAPON_SCHEMA)), "prophecyGear")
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

const ARMOUR_SCHEMA: Schema<ArmourData> = {
  protection: count(),
  encumbrance: count(),
  wear: count(),
  equipped: flag(),
};

/** What an armour and a shield have in common. */
class ProtectionModel extends withQuantity(withFields(ItemModel, ARMOUR_SCHEMA)) implements Armour {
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

export class GearModel extends withQuantity(ItemModel) {}
