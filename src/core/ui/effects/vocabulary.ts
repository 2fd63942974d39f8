import type { ItemModel } from "../../data/item-model.ts";
import { gameOf } from "../../data/registry.ts";
import type { Vocabulary } from "../../engine/active-effects/describe.ts";
import type { EffectSpec } from "../../engine/active-effects/spec.ts";
import type { ActorState, ItemState, NamedScore } from "../../engine/actors/actor.ts";
import { findSkill, isSkill, missingSkillName, skillRef, skillsOf } from "../../engine/actors/skills.ts";
import type { Option } from "../../engine/forms/controls.ts";
import { type Gauge, gaugePath } from "../../engine/gauges/gauge.ts";
import { effectsWithGauges, gaugeNames, gaugePathsIn, powersWithGauges } from "../../engine/gauges/names.ts";
import { type ItemPowerRules, type PowerLimits, rulesWithin } from "../../engine/powers/rules.ts";
import type { Working } from "../../engine/powers/working.ts";
import { compareNames, displayText, t } from "../../engine/text.ts";
import { folded } from "../../rules/input.ts";

/** An actor or an item. */
interface GaugeUser {
  gauges: readonly Gauge[];
  effects: readonly EffectSpec[];
  workings?: readonly Working[];
}

/** A removed gauge is on offer only where it is still named. */
function gaugesOnOffer({ gauges, effects, workings }: GaugeUser): NamedScore[] {
  const named = gaugePathsIn(effects, workings);
  return gaugeNames(gauges.filter((gauge) => !gauge.isRemoved || named.includes(gaugePath(gauge))));
}

/** The words for the effects of an actor or an `item` of that sub-type. `owner` names its own skills. */
export function vocabularyFor(type: string, owner: ActorState | undefined, item?: ItemModel): Vocabulary {
  const { effects, powers } = gameOf(type) ?? {};
  const skills = owner ? skillsOf(owner) : [];
  const bearer = item ?? owner;
  return {
    rules: effects && effectsWithGauges(effects, bearer ? gaugesOnOffer(bearer) : []),
    perLevel: powers?.perLevel,
    skillName: (ref) => findSkill(skills, ref)?.name ?? missingSkillName(type, ref),
  };
}

/** The game's rules for powers, as far as they hold for this item. */
export function powerRulesOf(item: ItemModel | undefined): ItemPowerRules | undefined {
  const gameRules = item && gameOf(item.type)?.powers;
  if (!gameRules) return undefined;
  const rules = powersWithGauges(gameRules, gaugesOnOffer(item));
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

/** The key that says when an item's effect applies. */
export function occasionLabel(occasion: string, { recipient }: PowerLimits = {}): string {
  return occasion === "given" && recipient ? recipient : `QUATUOR.effects.occasion.${occasion}`;
}
