import { ItemModel, withFields } from "../../../core/data/index.ts";
import { type Option, t } from "../../../core/engine/index.ts";
import { choice, count, group, integer, LIMITS, type Schema, text } from "../../../core/rules/index.ts";
import type { Spell, SpellData } from "../cards/items.ts";
import { attributeLabel, disciplineLabel, sphereLabel, timeText, unitLabel } from "../cards/labels.ts";
import { DISCIPLINES, SPHERES, TIME_UNITS } from "../rules/magic.ts";
import { ATTRIBUTES } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { skillMenu, skillsBeside } from "./skill-options.ts";

const SPELL_SCHEMA: Schema<SpellData> = {
  sphere: choice(["", ...SPHERES], sphereLabel),
  discipline: choice(DISCIPLINES, disciplineLabel),
  attribute: choice(ATTRIBUTES, attributeLabel, "mental"),
  skill: text("magicLore"),
  difficulty: count(USUAL_DIFFICULTY),
  cost: count(1),
  time: group({ value: integer(1, 1, LIMITS.score), unit: choice(TIME_UNITS, unitLabel) }),
  keys: text(),
  complexity: count(),
};

export class SpellModel extends withFields(ItemModel, SPELL_SCHEMA) implements Spell {
  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  override get isRollable(): boolean {
    return true;
  }

  override get mayWork(): boolean {
    return this.sphere !== "";
  }

  override facts(): string[] {
    const difficulty = `${t("PROPHECY.field.difficulty")}\u00a0${this.difficulty}`;
    if (!this.sphere) return [difficulty];
    const cost = `${t("PROPHECY.field.cost")}\u00a0${this.cost}`;
    return [t(sphereLabel(this.sphere)), t(disciplineLabel(this.discipline)), difficulty, cost, timeText(this.time)];
  }

  override inputs(): Record<string, false | Option[]> {
    if (this.sphere) return { attribute: false, skill: false };
    const skills = skillsBeside(this);
    const skill = skillMenu(skills, skills, this.skill, ["magicLore"]);
    return {
      skill,
      discipline: false,
      cost: false,
      "time.value": false,
      "time.unit": false,
      keys: false,
      complexity: false,
    };
  }
}
