import { type ItemModel, itemsBeside } from "../../../core/data/index.ts";
import {
  displayText,
  findSkill,
  isParty,
  missingSkillName,
  type Option,
  skillRef,
  t,
} from "../../../core/engine/index.ts";
import type { SkillUse } from "../rules/skills.ts";
import { SkillModel } from "./skill.ts";

/** The skills that an item can name: its owner's, or the world's while nobody owns it. */
function knownSkills(item: ItemModel): SkillModel[] {
  return itemsBeside(item).filter((model) => model instanceof SkillModel);
}

export function skillName(item: ItemModel, link: string): string {
  const skill = findSkill(knownSkills(item), link);
  if (skill) return skill.name;
  const name = missingSkillName(item.type, link);
  // Only someone can lack a skill: neither the world nor the party's stash does.
  const { actor } = item.parent;
  return actor && !isParty(actor) ? t("NADIR.sheet.unknownSkill", { name }) : displayText(name);
}

/** The link already stored stays in the menu, under the name of the skill that it means, if any. */
export function skillOptions(item: ItemModel, link: string, onlyUse?: SkillUse): Option[] {
  const known = knownSkills(item);
  const linked = findSkill(known, link);
  const skills = known.filter(({ use }) => !onlyUse || use === onlyUse);
  const links = new Set(["", ...skills.map((skill) => (skill === linked ? link : skillRef(skill))), link]);
  return [...links].map((value) => ({ value, label: value ? skillName(item, value) : "NADIR.none" }));
}
