import { ItemModel } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import type { Option } from "../../../core/forms/controls.ts";
import { choice, count, integer, type Schema } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Part } from "../../../core/rules/sum.ts";
import {
  CATEGORIES,
  type Category,
  type FormulaMenus,
  formulaOf,
  MASTERY,
  SPECIALISATION,
  USES,
} from "../rules/skills.ts";
import { isPrimary, PRIMARY_IDS, type ScoreId, scoreLabel, TRAIT_IDS } from "../rules/traits.ts";
import { modifierTexts } from "../words.ts";

interface SkillData extends FormulaMenus {
  category: Category;
  mastery: number;
  specialisations: number;
}

const schema = (): Schema<SkillData> => ({
  use: choice(USES, (id) => `NADIR.use.${id}`),
  category: choice(CATEGORIES, (id) => `NADIR.category.${id}`),
  first: choice<ScoreId>([...PRIMARY_IDS, ...TRAIT_IDS], scoreLabel),
  second: choice<ScoreId>(TRAIT_IDS, scoreLabel),
  third: choice<ScoreId>(TRAIT_IDS, scoreLabel),
  mastery: integer(MASTERY.worst),
  specialisations: count(0, 9),
});

export class Skill extends withFields(ItemModel, schema) {
  /** How weapons and gifts name this skill. */
  get key(): string {
    return this.slug || this.id;
  }

  get formula(): ScoreId[] {
    return formulaOf(this);
  }

  get training(): Part[] {
    return [
      { label: "NADIR.field.mastery", value: this.mastery },
      { label: "NADIR.part.specialisation", value: SPECIALISATION * this.specialisations },
    ];
  }

  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    return [this.formula.map((id) => t(scoreLabel(id))).join(" + "), ...modifierTexts(this.training)];
  }

  override inputs(): Record<string, false> {
    return {
      ...(this.use !== "general" && { first: false, third: false }),
      ...(this.use === "dodge" && { second: false }),
      ...(isPrimary(this.first) && { third: false }),
    };
  }
}

/** The skills that an item can name: its owner's, or the world's while nobody owns it. */
function skillsNear({ parent }: ItemModel): Skill[] {
  return (parent.actor?.items ?? game.items).contents.flatMap(({ system }) => {
    const model: unknown = system;
    return model instanceof Skill ? [model] : [];
  });
}

export function skillName(item: ItemModel, key: string): string {
  const packed = `NADIR.pack.${key}.name`;
  const known = skillsNear(item).find((skill) => skill.key === key);
  return known?.name ?? t(game.i18n.has(packed) ? packed : "NADIR.sheet.unknownSkill");
}

export function skillOptions(item: ItemModel, chosen: string, combatOnly = false): Option[] {
  const skills = skillsNear(item).filter(({ use }) => !combatOnly || use === "combat");
  const keys = new Set(["", ...skills.map(({ key }) => key), chosen]);
  return [...keys].map((value) => ({ value, label: value ? skillName(item, value) : "NADIR.none" }));
}
