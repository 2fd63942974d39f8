import { ItemModel, withFields } from "../../../core/data/index.ts";
import { displayText, type Option, optionsOf, t } from "../../../core/engine/index.ts";
import { count, groupOf, list, paragraph, type Schema, text } from "../../../core/rules/index.ts";
import type { Archetype, ArchetypeData } from "../cards/items.ts";
import { categoryLabel } from "../cards/labels.ts";
import { lastLevelToWrite, LEGEND_LEVELS, legendKey } from "../rules/legend.ts";
import { CATEGORIES } from "../rules/scores.ts";
import { talentOptions } from "./skill-options.ts";

const ARCHETYPE_SCHEMA: Schema<ArchetypeData> = {
  raises: count(1, 10),
  categories: list(text()),
  talents: list(text()),
  legend: groupOf(LEGEND_LEVELS.map(legendKey), paragraph, (key) => `LOSS.legend.at.${key.replace("level", "")}`),
};

export class ArchetypeModel extends withFields(ItemModel, ARCHETYPE_SCHEMA) implements Archetype {
  override get skillLinkPaths(): string[] {
    return ["talents"];
  }

  override facts(): string[] {
    const domain = [...this.categories, ...this.talents];
    const options = Object.values(this.domainMenus).flat();
    const chosen = options.filter(({ value }) => domain.includes(String(value)));
    return [t("LOSS.raises.free", { count: this.raises }), ...chosen.map(({ label }) => displayText(label))];
  }

  get domainMenus(): Record<string, Option[]> {
    return { categories: optionsOf(CATEGORIES, categoryLabel), talents: talentOptions(this, CATEGORIES, this.talents) };
  }

  override inputs(): Record<string, false | Option[]> {
    const inputs: Record<string, false | Option[]> = this.domainMenus;
    for (const level of LEGEND_LEVELS.slice(lastLevelToWrite(this.legend)))
      inputs[`legend.${legendKey(level)}`] = false;
    return inputs;
  }
}
