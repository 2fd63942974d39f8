import { ItemModel } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { type Option, optionsOf } from "../../../core/forms/controls.ts";
import { choice, count, flag, list, optional, type Schema, text } from "../../../core/foundry/fields.ts";
import { label, signed, t } from "../../../core/foundry/i18n.ts";
import { house } from "../house.ts";
import { WEAPON_CLASSES, type WeaponClass, weaponOf } from "../rules/attack.ts";
import { CATEGORIES, type Category, type Trait, TRAITS } from "../rules/scores.ts";
import { TALENTS } from "./talents.ts";

interface SkillData {
  score: number;
  category: Category;
  trait: Trait;
  specialisation: string;
}

export class Skill extends withFields(ItemModel, (): Schema<SkillData> => ({
  score: count(),
  category: choice(CATEGORIES, (id) => `LOSS.category.${id}`),
  trait: choice(TRAITS, (id) => `LOSS.trait.${id}`),
  specialisation: text(),
})) {
  override get isRollable(): boolean {
    return true;
  }

  /** What weapons and Archétypes call it: its slug, or its name when the table wrote it. */
  get key(): string {
    return this.slug || this.name;
  }

  override facts(): string[] {
    return [t(`LOSS.trait.${this.trait}`), this.specialisation].filter(Boolean);
  }
}

/** The Talents of these categories that an item can name: the compendium's, and its owner's own. */
function talentOptions({ parent }: ItemModel, categories: readonly Category[]): Option[] {
  const names = new Map(categories.flatMap((id) => TALENTS[id]).map((slug) => [slug, `LOSS.pack.${slug}.name`]));
  for (const item of parent.actor?.items ?? game.items) {
    const skill: unknown = item.system;
    if (skill instanceof Skill && categories.includes(skill.category)) names.set(skill.key, skill.name);
  }
  return [...names].map(([value, name]) => ({ value, label: name }));
}

interface WeaponData {
  weaponClass: WeaponClass;
  talent: string;
  ranged: boolean;
  /** Blank for the class's own. */
  damage: number | null;
  cost: number | null;
}

export class Weapon extends withFields(ItemModel, (): Schema<WeaponData> => ({
  weaponClass: choice(WEAPON_CLASSES, (id) => `LOSS.weaponClass.${id}`, "short"),
  talent: text("melee"),
  ranged: flag(),
  damage: optional(),
  cost: optional(0),
})) {
  override get isRollable(): boolean {
    return true;
  }

  get profile(): { damage: number; cost: number } {
    const usual = weaponOf(this.weaponClass, house.current());
    return { damage: this.damage ?? usual.damage, cost: this.cost ?? usual.cost };
  }

  override facts(): string[] {
    const { damage, cost } = this.profile;
    return [t("LOSS.item.damage", { bonus: signed(damage) }), t("LOSS.item.cost", { count: cost })];
  }

  override inputs(): Record<string, Option[]> {
    return { talent: talentOptions(this, ["combat"]) };
  }
}

interface ArmourData {
  protection: number;
  worn: boolean;
  parriesShots: boolean;
}

export class Armour extends withFields(ItemModel, (): Schema<ArmourData> => ({
  protection: count(1),
  worn: flag(true),
  parriesShots: flag(),
})) {
  override facts(): string[] {
    const protection = `${t("LOSS.field.protection")} ${this.protection}`;
    return this.parriesShots ? [protection, t("LOSS.field.parriesShots")] : [protection];
  }
}

interface ArchetypeData {
  raises: number;
  categories: string[];
  talents: string[];
}

export class Archetype extends withFields(ItemModel, (): Schema<ArchetypeData> => ({
  raises: count(1, 10),
  categories: list(text()),
  talents: list(text()),
})) {
  covers(skill: Skill): boolean {
    return this.categories.includes(skill.category) || this.talents.includes(skill.key);
  }

  override facts(): string[] {
    const domain = [...this.categories, ...this.talents];
    const named = Object.values(this.inputs()).flatMap((all) =>
      all.filter(({ value }) => domain.includes(String(value))),
    );
    return [t("LOSS.raises.free", { count: this.raises }), ...named.map((option) => label(option.label))];
  }

  override inputs(): Record<string, Option[]> {
    return {
      categories: optionsOf(CATEGORIES, (id) => `LOSS.category.${id}`),
      talents: talentOptions(this, CATEGORIES),
    };
  }
}

/** An Avantage or a Défaut. */
export class Feature extends withFields(ItemModel, (): Schema<{ kind: "advantage" | "flaw" }> => ({
  kind: choice(["advantage", "flaw"] as const, (id) => `LOSS.item.${id}`),
})) {
  override facts(): string[] {
    return [t(`LOSS.item.${this.kind}`)];
  }
}

export class Gear extends withFields(ItemModel, (): Schema<{ quantity: number }> => ({ quantity: count(1) })) {
  override facts(): string[] {
    return this.quantity === 1 ? [] : [`× ${this.quantity}`];
  }
}
