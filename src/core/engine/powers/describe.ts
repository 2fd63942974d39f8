/** A power in words. */
import { effectText, labelIn, type Vocabulary, withGrowth } from "../active-effects/describe.ts";
import { givenAt } from "../active-effects/spec.ts";
import { missingSkillName } from "../actors/skills.ts";
import { powersWithGauges } from "../gauges/names.ts";
import { displayText, numeral, signed, t } from "../text.ts";
import type { PowerRules, TurnCost } from "./rules.ts";
import { type CastPower, type Growing, grown, type Working } from "./working.ts";

/** For a card, which knows no actor's skills. */
function vocabularyOf(rules: PowerRules): Vocabulary {
  const { effects, perLevel, test } = rules;
  return { rules: effects, perLevel, skillName: (ref) => missingSkillName(test.name, ref) };
}

export function resistanceName(rules: PowerRules, { resistance }: Working): string {
  return rules.resistances.find(({ ref }) => ref === resistance)?.label ?? vocabularyOf(rules).skillName(resistance);
}

function workingAtLevel(working: Working, level: number): Working {
  const fixed = (value: Growing): Growing => ({ base: grown(value, level), more: 0 });
  const { targets, cost, dice, amount, difficulty, moreDifficulty } = working;
  return {
    ...working,
    targets: fixed(targets),
    cost: fixed(cost),
    dice: fixed(dice),
    amount: fixed(amount),
    difficulty: difficulty === null ? null : difficulty + moreDifficulty * level,
    moreDifficulty: difficulty === null ? moreDifficulty : 0,
  };
}

function formula(dice: number, sides: number | undefined, amount: number): string {
  if (!sides || dice === 0) return numeral(amount);
  return amount === 0 ? `${dice}d${sides}` : `${dice}d${sides}\u00a0${signed(amount)}`;
}

function impactText({ hazard, effects, perLevel }: PowerRules, working: Working): string {
  const { impact, dice, amount, ignoresArmour } = working;
  const base = formula(dice.base, hazard.sides, amount.base);
  const more = `+${formula(dice.more, hazard.sides, amount.more)}`;
  const grows = perLevel !== undefined && dice.more + amount.more > 0;
  const value = grows ? t("QUATUOR.effects.growing", { base, more, per: perLevel }) : base;
  const name = effects.labels[impact === "healing" ? "healing" : "harm"];
  return t(impact === "damage" && ignoresArmour ? "QUATUOR.power.throughArmour" : "QUATUOR.power.impact", {
    name,
    value,
  });
}

function resistanceText(rules: PowerRules, working: Working): string {
  const name = resistanceName(rules, working);
  if (working.difficulty === null) return t("QUATUOR.power.resistedBy", { name });
  const value = withGrowth(numeral(working.difficulty), working.moreDifficulty, rules.perLevel);
  return t("QUATUOR.power.resistedAgainst", { name, label: rules.difficultyLabel, value });
}

function costText({ pools, perLevel }: PowerRules, { pool, cost }: Working): string {
  if (!pool || cost.base + cost.more === 0) return "";
  const name = labelIn(pools, pool);
  return t("QUATUOR.power.costs", { name, value: withGrowth(numeral(cost.base), cost.more, perLevel) });
}

export function turnFacts({ turnCostLabel = "QUATUOR.power.actions" }: PowerRules, { actions }: TurnCost): string[] {
  return actions > 0 ? [t(turnCostLabel, { count: actions })] : [];
}

export function targetsText({ perLevel }: PowerRules, { targets }: Working): string {
  if (targets.base + targets.more === 0) return t("QUATUOR.power.self");
  return withGrowth(t("QUATUOR.power.targets", { count: targets.base }), targets.more, perLevel);
}

export function workingFacts(rules: PowerRules, working: Working): string[] {
  const facts = [costText(rules, working)];
  if (working.resistance) facts.push(resistanceText(rules, working));
  if (working.impact) facts.push(impactText(rules, working));
  return facts.filter(Boolean);
}

/** All that a power does, for its dialog and its card: at its level once that is known, else with how it grows. */
export function powerFacts(gameRules: PowerRules, power: CastPower, level = power.level): string[] {
  const rules = powersWithGauges(gameRules, power.gauges);
  const { working, effects } = power;
  // What was paid does not grow with a level that the dice gave.
  const cost = { base: grown(working.cost, power.level ?? 0), more: 0 };
  const facts = workingFacts(rules, { ...(level === null ? working : workingAtLevel(working, level)), cost });
  for (const effect of effects) {
    const text = effectText(vocabularyOf(rules), level === null ? effect : givenAt(effect, level));
    const isNamed = effect.name !== power.name;
    facts.push(isNamed ? t("QUATUOR.effects.named", { name: displayText(effect.name), text }) : text);
  }
  return facts.filter(Boolean);
}
