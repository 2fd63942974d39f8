import { SkillItemModel, withFields } from "../../../core/data/index.ts";
import { type Option, t } from "../../../core/engine/index.ts";
import { choice, count, flag, type Schema, text } from "../../../core/rules/index.ts";
import type { Skill, SkillData } from "../cards/items.ts";
import { attributeLabel, familyLabel } from "../cards/labels.ts";
import { baseSkillOf, linkLabel } from "../cards/skills.ts";
import { ATTRIBUTES, FAMILIES } from "../rules/scores.ts";
import { optionalMenu, skillsBeside } from "./skill-options.ts";

const SKILL_SCHEMA: Schema<SkillData> = {
  value: count(),
  attribute: choice(ATTRIBUTES, attributeLabel),
  family: choice(FAMILIES, familyLabel),
  trainedOnly: flag(),
  specialises: text(),
  casteSkill: flag(),
  otherCaste: flag(),
};

export class SkillModel extends withFields(SkillItemModel, SKILL_SCHEMA) implements Skill {
  override get skillLinkPaths(): string[] {
    return ["specialises"];
  }

  override facts(): string[] {
    const base = baseSkillOf(skillsBeside(this), this);
    if (this.specialises) return [t("PROPHECY.specialisation.of", { name: base?.name ?? linkLabel(this.specialises) })];
    return [t(attributeLabel(this.attribute)), t(familyLabel(this.family))];
  }

  /** A specialisation is rolled as its skill is. */
  override inputs(): Record<string, false | Option[]> {
    const skills = skillsBeside(this);
    const bases = skills.filter((skill) => skill !== this && !skill.specialises);
    const specialises = optionalMenu(skills, bases, this.specialises);
    if (!baseSkillOf(skills, this)) return { specialises };
    return { specialises, attribute: false, family: false, trainedOnly: false, casteSkill: false };
  }
}
