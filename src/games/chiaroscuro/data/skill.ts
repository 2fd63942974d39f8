import { SkillItemModel, withFields } from "../../../core/data/index.ts";
import { type Option, optionsOf, t } from "../../../core/engine/index.ts";
import { choice, count, flag, type Schema } from "../../../core/rules/index.ts";
import type { Skill, SkillData } from "../cards/items.ts";
import { characteristicLabel, rankLabel } from "../cards/labels.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { RANKS, TOP_RANK } from "../rules/test.ts";

const SCHEMA: Schema<SkillData> = {
  rank: count(0, TOP_RANK),
  characteristic: choice(CHARACTERISTICS, characteristicLabel),
  defends: flag(),
};

export class SkillModel extends withFields(SkillItemModel, SCHEMA) implements Skill {
  override facts(): string[] {
    return [t(characteristicLabel(this.characteristic)), t(rankLabel(this.rank))];
  }

  override inputs(): Record<string, Option[]> {
    return { rank: optionsOf([...RANKS.keys()], rankLabel) };
  }
}
