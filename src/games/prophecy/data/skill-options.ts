import { actorModelOf, type ItemModel } from "../../../core/data/index.ts";
import { findSkill, type Option, skillRef } from "../../../core/engine/index.ts";
import { sortedByLabel } from "../cards/inputs.ts";
import { SKILL, type Skill } from "../cards/items.ts";
import { linkLabel } from "../cards/skills.ts";
import { isCharacteristic } from "../rules/scores.ts";

/** The skills of whoever has this item. */
export function skillsBeside({ parent }: ItemModel): Skill[] {
  return (actorModelOf(parent.actor)?.items ?? []).flatMap((item) => (SKILL.is(item) ? [item] : []));
}

/** A skill's usual link, unless that would mean its twin or a Caractéristique. */
function linkTo(skill: Skill, skills: readonly Skill[]): string {
  const ref = skillRef(skill);
  return findSkill(skills, ref) === skill && !isCharacteristic(ref) ? ref : skill.id;
}

/** These of the owner's `skills`, then the usual ones that it lacks. The stored `link` is always in it. */
export function skillMenu(
  skills: readonly Skill[],
  offered: readonly Skill[],
  link: string,
  usualRefs: readonly string[],
): Option[] {
  const linked = findSkill(skills, link);
  const owned = skills
    .filter((skill) => skill === linked || offered.includes(skill))
    .map((skill) => ({ value: skill === linked ? link : linkTo(skill, skills), label: skill.name }));
  const lacking = [...new Set([...usualRefs, link])].filter((ref) => !findSkill(skills, ref));
  return [...sortedByLabel(owned), ...sortedByLabel(lacking.map((ref) => ({ value: ref, label: linkLabel(ref) })))];
}

/** For a link that may be blank. With nothing to pick, there is no menu. */
export function optionalMenu(skills: readonly Skill[], offered: readonly Skill[], link: string): false | Option[] {
  const options = skillMenu(skills, offered, link, []).filter(({ value }) => value !== "");
  return options.length > 0 && [{ value: "", label: "PROPHECY.specialisation.none" }, ...options];
}
