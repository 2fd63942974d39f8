import { fightOf } from "../../../core/combat/fight.ts";
import { checkInput, type Control, numberInput, optionsOf, selectInput } from "../../../core/forms/controls.ts";
import type { Preview } from "../../../core/forms/form.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { facesOf } from "../../../core/rules/odds.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { bonusParts, type EffortData, malusParts, modifierInput } from "../cards/effort.ts";
import { checkTrial, targetView, testOf, type TrialData } from "../cards/trial.ts";
import { characteristicLabel, type Hero, poolLabel } from "../data/actor.ts";
import { attributeLabel, Skill, skillLabel } from "../data/items.ts";
import { house } from "../house.ts";
import { masteryForCertainty, odds, oddsOfLevels } from "../rules/odds.ts";
import { type Attribute, ATTRIBUTES, CHARACTERISTICS, usualAttribute, WEAPON_SKILLS } from "../rules/scores.ts";

/** The inputs that every roll's dialog has. */
export interface EffortValues {
  /** A skill's `ref` or a Caractéristique; blank for the Attribut alone. */
  skill: string;
  /** Blank for the one that usually goes with the skill. */
  attribute: Attribute | "";
  modifier: number;
  mastery: number;
  tendencies: boolean;
  action: boolean;
}

interface Chosen {
  name: string;
  parts: Part[];
  attribute: Attribute;
  trainedOnly: boolean;
}

const PRESETS = { veryEasy: 5, normal: 15, impossible: 30, legendary: 40 };
const MASTERY_BUTTONS = 9;
const LADDER = [1, 2, 3, 4];

function skillOf(hero: Hero, ref: string): Chosen {
  const characteristic = CHARACTERISTICS.find((id) => id === ref);
  if (characteristic) {
    const name = characteristicLabel(ref);
    const parts = hero.partsOf(`characteristics.${ref}`, name);
    return { name, parts, attribute: usualAttribute(characteristic), trainedOnly: false };
  }
  const skills = hero.itemsOf(Skill);
  const skill = skills.find(({ id }) => id === ref) ?? skills.find(({ slug }) => ref !== "" && slug === ref);
  const name = skill?.name ?? skillLabel(ref);
  const attribute = skill?.attribute ?? WEAPON_SKILLS[ref] ?? "physical";
  return {
    name,
    parts: [{ label: name, value: skill?.value ?? 0 }],
    attribute,
    trainedOnly: skill?.trainedOnly ?? false,
  };
}

export function startingEffort(skill: string, { modifier = 0 }: RollOptions = {}): EffortValues {
  return { skill, attribute: "", modifier, mastery: 0, tendencies: false, action: false };
}

/** `name` titles the card when a weapon or a spell does, rather than the skill. */
export function effortData(hero: Hero, values: EffortValues, name?: string): EffortData {
  const skill = skillOf(hero, values.skill);
  const attribute = values.attribute || skill.attribute;
  const { modifier, mastery, tendencies, action } = values;
  const { criticals, fumbleFails, masteryRegain } = house.current();
  return {
    name: name ?? (values.skill ? skill.name : attributeLabel(attribute)),
    attribute: hero.partsOf(`attributes.${attribute}`, attributeLabel(attribute)),
    skill: skill.parts,
    trainedOnly: skill.trainedOnly,
    wounds: hero.malus.value,
    help: hero.help,
    pools: hero.mastery.max + hero.luck.max > 0,
    ...{ modifier, mastery, tendencies, action, criticals, fumbleFails, masteryRegain },
  };
}

export function scoreInputs(hero: Hero, values: EffortValues): Control[] {
  const refs = new Set([...hero.itemsOf(Skill).map(({ ref }) => ref), values.skill, ...CHARACTERISTICS, ""]);
  const skills = [...refs].map((value) => {
    const { name, parts } = skillOf(hero, value);
    return { value, label: name, note: String(sumOf(parts)) };
  });
  const usual = t("PROPHECY.roll.usual", { name: attributeLabel(skillOf(hero, values.skill).attribute) });
  return [
    selectInput("skill", "PROPHECY.field.skill", skills),
    selectInput("attribute", "PROPHECY.field.attribute", [
      { value: "", label: usual },
      ...optionsOf(ATTRIBUTES, attributeLabel),
    ]),
  ];
}

export function difficultyInput(hasPresets: boolean): Control {
  const options = Object.entries(PRESETS).map(([id, value]) => ({ value, label: `PROPHECY.difficulty.${id}` }));
  return numberInput("difficulty", "PROPHECY.field.difficulty", {
    min: 0,
    max: LIMITS.score,
    ...(hasPresets && { options }),
  });
}

/** Against an unknown ND the Maîtrise input is closed, unless it holds points that must first be taken back. */
export function spendInputs(hero: Hero, isUnknown = false, mastery = 0): (Control | false)[] {
  const { value, max } = hero.mastery;
  const pool = t("PROPHECY.roll.pool", { name: poolLabel("mastery"), left: value });
  const points = value > 0 ? [0, ...facesOf(Math.min(value, MASTERY_BUTTONS))] : [];
  const options = points.map((spent) => ({ value: spent, label: "" }));
  const blocked = isUnknown && mastery === 0 ? "PROPHECY.refuse.unknown" : undefined;
  return [
    modifierInput(),
    (hero.isCharacter || max > 0) && numberInput("mastery", pool, { min: 0, max: value, options, blocked }),
    house.current().tendencies && checkInput("tendencies", "PROPHECY.roll.tendencies"),
  ];
}

export function actionInput(hero: Hero): Control | false {
  return fightOf(hero.uuid) !== undefined && checkInput("action", "PROPHECY.roll.action");
}

/** The sum alone, for a roll whose ND the player does not know. */
export function blindPreview(data: EffortData, note: string): Preview {
  const dice = data.tendencies ? t("PROPHECY.roll.oneOfThree") : "1d10";
  return { dice, parts: [...bonusParts(data), ...malusParts(data, -1)], notes: [t(note)] };
}

export function trialPreview(hero: Hero, data: TrialData): Preview {
  checkTrial({ actor: hero.uuid, data });
  const blind = blindPreview(data, "PROPHECY.roll.unknown");
  if (data.unknown || data.difficulty === null) return blind;
  const test = testOf(data);
  const count = masteryForCertainty(test);
  const isRisky = odds({ ...test, mastery: count }, data) < 1;
  const certainty = t(isRisky ? "PROPHECY.roll.nearlyCertain" : "PROPHECY.roll.certain", { count });
  return {
    ...blind,
    parts: bonusParts(data),
    target: targetView(data, data.difficulty),
    odds: odds(test, data),
    ladder: LADDER.map((levels) => ({
      label: t("PROPHECY.roll.atLeast", { levels }),
      odds: oddsOfLevels(test, levels, data),
    })),
    notes: count > 0 && data.pools ? [certainty] : [],
  };
}
