import { type ItemModel, itemsBeside } from "../../../core/data/index.ts";
import { findSkill, missingSkillName, type Option, skillRef } from "../../../core/engine/index.ts";
import { SKILL } from "../cards/items.ts";
import type { Category } from "../rules/scores.ts";
import { TALENTS } from "./talents.ts";

/**
 * The Talents of these categories that an item can name: the compendium's, and its owner's own.
 * Each is listed once, under the link that the item stores for it if there is one, so that it shows as selected.
 */
export function talentOptions(item: ItemModel, categories: readonly Category[], links: readonly string[]): Option[] {
  const skills = itemsBeside(item).flatMap((model) => (SKILL.is(model) ? [model] : []));
  const ownRefs = skills.filter(({ category }) => categories.includes(category)).map(skillRef);
  const options = new Map<string, Option>();
  for (const ref of [...categories.flatMap((id) => TALENTS[id]), ...ownRefs, ...links]) {
    const skill = findSkill(skills, ref);
    const value = skill && !links.includes(ref) ? skillRef(skill) : ref;
    const label = skill?.name ?? (ref ? missingSkillName(item.type, ref) : "LOSS.dialog.untrained");
    options.set(skill?.id ?? ref, { value, label });
  }
  return [...options.values()];
}
