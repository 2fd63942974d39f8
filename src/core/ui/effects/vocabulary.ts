import type { ItemModel } from "../../data/item-model.ts";
import { gameOf } from "../../data/registry.ts";
import type { Vocabulary } from "../../engine/active-effects/describe.ts";
import type { ActorState, ItemState } from "../../engine/actors/actor.ts";
import { findSkill, isSkill, missingSkillName, skillRef, skillsOf } from "../../engine/actors/skills.ts";
import type { Option } from "../../engine/forms/controls.ts";
import { type ItemPowerRules, rulesWithin } from "../../engine/powers/rules.ts";
import { compareNames, displayText, t } from "../../engine/text.ts";
import { folded } from "../../rules/input.ts";

/** The words for the effects of an actor or an item of that sub-type. `owner` names its own skills. */
export function vocabularyFor(type: string, owner: ActorState | undefined): Vocabulary {
  const { effects, powers } = gameOf(type) ?? {};
  const skills = owner ? skillsOf(owner) : [];
  return {
    rules: effects,
    perLevel: powers?.perLevel,
    skillName: (ref) => findSkill(skills, ref)?.name ?? missingSkillName(type, ref),
  };
}

/** The game's rules for powers, as far as they hold for this item. */
export function powerRulesOf(item: ItemModel | undefined): ItemPowerRules | undefined {
  const rules = item && gameOf(item.type)?.powers;
  if (!rules) return undefined;
  // What is used with no roll has nothing to grow with.
  const hasLevels = item.isRollable || item.powerLimits.hasDegrees;
  return rulesWithin(hasLevels ? rules : { ...rules, perLevel: undefined }, item.powerLimits);
}

/** The skills among these items, each name once, with those that are `linked` already even if they are gone. */
export function skillOptions(type: string, items: readonly ItemState[], linked: readonly string[]): Option[] {
  const skills = items.filter(isSkill);
  const options = [
    ...linked.map((ref) => ({ value: ref, label: findSkill(skills, ref)?.name ?? missingSkillName(type, ref) })),
    ...skills.map((skill) => ({ value: skillRef(skill), label: skill.name })),
  ];
  const nameOf = ({ label }: Option): string => folded(displayText(label));
  const isFirst = (option: Option, index: number): boolean =>
    options.findIndex((other) => other.value === option.value || nameOf(other) === nameOf(option)) === index;
  return options.filter(isFirst).sort((a, b) => compareNames(displayText(a.label), displayText(b.label)));
}

/** The label of the input that says how much more there is at each level. */
export function moreLabel(perLevel: string): string {
  return t("QUATUOR.effects.more", { per: perLevel });
}
