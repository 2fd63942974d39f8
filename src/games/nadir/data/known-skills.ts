import type { ItemModel } from "../../../core/data/index.ts";
import { hasText, type Option, t } from "../../../core/engine/index.ts";
import type { SkillUse } from "../rules/skills.ts";
import { SkillModel } from "./skill.ts";

/** The skills that an item can name: its owner's, or the world's while nobody owns it. */
function knownSkills({ parent }: ItemModel): SkillModel[] {
  const items = parent.actor?.items ?? game.items;
  return items.contents.map(({ system }): unknown => system).filter((model) => model instanceof SkillModel);
}

export function skillName(item: ItemModel, key: string): string {
  const known = knownSkills(item).find((skill) => skill.key === key);
  if (known) return known.name;
  const nameInPack = `NADIR.pack.${key}.name`;
  return t(hasText(nameInPack) ? nameInPack : "NADIR.sheet.unknownSkill");
}

/** The skill already chosen stays in the menu, even when it is no longer known. */
export function skillOptions(item: ItemModel, chosenKey: string, onlyUse?: SkillUse): Option[] {
  const skills = knownSkills(item).filter(({ use }) => !onlyUse || use === onlyUse);
  const keys = new Set(["", ...skills.map(({ key }) => key), chosenKey]);
  return [...keys].map((value) => ({ value, label: value ? skillName(item, value) : "NADIR.none" }));
}
