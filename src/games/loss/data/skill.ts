import { SkillItemModel, withFields } from "../../../core/data/index.ts";
import { t } from "../../../core/engine/index.ts";
import { choice, count, type Schema, text } from "../../../core/rules/index.ts";
import type { Skill, SkillData } from "../cards/items.ts";
import { categoryLabel, traitLabel } from "../cards/labels.ts";
import { CATEGORIES, TRAITS } from "../rules/scores.ts";

const SKILL_SCHEMA: Schema<SkillData> = {
  score: count(),
  category: choice(CATEGORIES, categoryLabel),
  trait: choice(TRAITS, traitLabel),
  specialisation: text(),
};

export class SkillModel extends withFields(SkillItemModel, SKILL_SCHEMA) implements Skill {
  override facts(): string[] {
    return [t(traitLabel(this.trait)), this.specialisation].filter(Boolean);
  }
}
