import { ItemModel, withFields } from "../../../core/data/index.ts";
import { t } from "../../../core/engine/index.ts";
import { choice, count, type Schema } from "../../../core/rules/index.ts";
import type { ChantEffect, ChantEffectData } from "../cards/items.ts";
import { chantLabel, chantSkillLabel } from "../cards/labels.ts";
import { USUAL_CHANT_COST } from "../rules/chant.ts";
import { CHANT_DOMAINS, CHANT_SKILLS } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";

const CHANT_EFFECT_SCHEMA: Schema<ChantEffectData> = {
  domain: choice(CHANT_DOMAINS, chantLabel),
  chantSkill: choice(CHANT_SKILLS, chantLabel),
  difficulty: count(USUAL_DIFFICULTY),
  initiativeCost: count(USUAL_CHANT_COST),
};

export class ChantEffectModel extends withFields(ItemModel, CHANT_EFFECT_SCHEMA) implements ChantEffect {
  override get isRollable(): boolean {
    return true;
  }

  override get mayWork(): boolean {
    return true;
  }

  override facts(): string[] {
    return [
      t(chantSkillLabel(this.domain, this.chantSkill)),
      t("LOSS.item.difficulty", { value: this.difficulty }),
      t("LOSS.item.cost", { count: this.initiativeCost }),
    ];
  }
}
