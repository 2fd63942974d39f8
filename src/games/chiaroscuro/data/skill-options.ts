/** How a weapon, an Arcane, a Mystère or a power shows and edits the skill that it is tied to. */
import { actorModelOf, type ItemModel } from "../../../core/data/index.ts";
import { displayText, hasText, missingSkillName, type Option, skillRef } from "../../../core/engine/index.ts";
import { itemsOf, SKILL, skillOf, type TiedToSkill } from "../cards/items.ts";
import { packLabel } from "../cards/labels.ts";

type TiedItem = ItemModel & TiedToSkill;

export function skillName(item: TiedItem): string {
  const owner = actorModelOf(item.parent.actor);
  const skill = owner && skillOf(owner, item);
  if (skill) return skill.name;
  return displayText(missingSkillName(item.type, item.skill) || "CHIAROSCURO.noSkill");
}

/** On an actor, the `skill` field is a menu of its skills. Off one, it is typed, once a compendium's skill is cleared. */
export function skillMenu(item: TiedItem): Record<string, Option[]> {
  const current = { value: item.skill, label: skillName(item) };
  const owner = actorModelOf(item.parent.actor);
  if (!owner) {
    const isFromPack = hasText(packLabel(item.skill, "name"));
    return isFromPack ? { skill: [current, { value: "", label: "CHIAROSCURO.noSkill" }] } : {};
  }
  const chosen = skillOf(owner, item);
  const others = itemsOf(owner, SKILL).filter((skill) => skill !== chosen);
  const options = [current, ...others.map((skill) => ({ value: skillRef(skill), label: skill.name }))];
  return { skill: options.sort((a, b) => a.label.localeCompare(b.label)) };
}
