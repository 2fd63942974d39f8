import { SkillItemModel, withFields } from "../../../core/data/index.ts";
import { t } from "../../../core/engine/index.ts";
import { choice, count, integer, type Part, type Schema } from "../../../core/rules/index.ts";
import type { Skill, SkillData } from "../cards/items.ts";
import { modifierTexts } from "../cards/modifiers.ts";
import { CATEGORIES, formulaOf, MASTERY, SKILL_USES, trainingParts } from "../rules/skills.ts";
import { isPrimary, PRIMARY_IDS, type ScoreId, scoreLabel, TRAIT_IDS } from "../rules/traits.ts";

const SCHEMA: Schema<SkillData> = {
  use: choice(SKILL_USES, (id) => `NADIR.use.${id}`),
  category: choice(CATEGORIES, (id) => `NADIR.category.${id}`),
  first: choice<ScoreId>([...PRIMARY_IDS, ...TRAIT_IDS], scoreLabel),
  second: choice<ScoreId>(TRAIT_IDS, scoreLabel),
  third: choice<ScoreId>(TRAIT_IDS, scoreLabel),
  mastery: integer(MASTERY.worst),
  specialisations: count(0, 9),
};

export class SkillModel extends withFields(SkillItemModel, SCHEMA) implements Skill {
  static lowerIsBetter = ["mastery"];

  get formula(): ScoreId[] {
    return formulaOf(this);
  }

  get training(): Part[] {
    return trainingParts(this.mastery, this.specialisations);
  }

  override facts(): string[] {
    return [this.formula.map((id) => t(scoreLabel(id))).join(" + "), ...modifierTexts(this.training)];
  }

  /** Hides the menus that the formula does not read. */
  override inputs(): Record<string, false> {
    if (this.use === "dodge") return { first: false, second: false, third: false };
    if (this.use === "combat") return { first: false, third: false };
    return isPrimary(this.first) ? { third: false } : {};
  }
}
