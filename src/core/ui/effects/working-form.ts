/** The dialog that says what a power does: whom it reaches, what it costs, how it is resisted, what it deals. */
import {
  checkInput,
  type Control,
  numberInput,
  type Option,
  optionsOf,
  selectInput,
} from "../../engine/forms/controls.ts";
import type { Form } from "../../engine/forms/form.ts";
import { targetsText, workingFacts } from "../../engine/powers/describe.ts";
import type { ItemPowerRules, PowerRules } from "../../engine/powers/rules.ts";
import { IMPACTS, type Working } from "../../engine/powers/working.ts";
import { t } from "../../engine/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { moreLabel } from "./vocabulary.ts";

const NONE: Option = { value: "", label: "QUATUOR.power.none" };

type Extras = Parameters<typeof numberInput>[2];

function growingInputs({ perLevel }: PowerRules, name: string, label: string, extras: Extras = {}): Control[] {
  const base = numberInput(`${name}.base`, label, { min: 0, ...extras });
  if (!perLevel) return [base];
  return [base, numberInput(`${name}.more`, moreLabel(perLevel), { min: 0, ...extras, hint: undefined })];
}

function costControls(rules: PowerRules, { pool }: Working): Control[] {
  if (rules.pools.length === 0) return [];
  const pools = rules.pools.map(({ ref, label }) => ({ value: ref, label }));
  const choice = selectInput("pool", "QUATUOR.power.paidWith", [NONE, ...pools]);
  return pool ? [choice, ...growingInputs(rules, "cost", "QUATUOR.power.cost")] : [choice];
}

function resistanceControls(rules: PowerRules, skills: readonly Option[], { resistance }: Working): Control[] {
  const scores = rules.resistances.map(({ ref, label }) => ({ value: ref, label }));
  const others = skills.filter(({ value }) => !scores.some((score) => score.value === value));
  const controls = [selectInput("resistance", "QUATUOR.power.resistance", [NONE, ...scores, ...others])];
  if (!resistance) return controls;
  controls.push(numberInput("difficulty", rules.difficultyLabel, { nullable: true, hint: rules.blankDifficulty }));
  if (rules.perLevel) controls.push(numberInput("moreDifficulty", moreLabel(rules.perLevel)));
  return controls;
}

function impactControls(rules: ItemPowerRules, { impact }: Working): Control[] {
  const { hazard, effects, noHealing } = rules;
  const impacts = IMPACTS.filter((each) => each !== "healing" || !noHealing || each === impact);
  const labels = { "": NONE.label, damage: effects.labels.harm, healing: effects.labels.healing };
  const controls = [
    selectInput(
      "impact",
      "QUATUOR.power.deals",
      optionsOf(impacts, (each) => labels[each]),
      { hint: noHealing },
    ),
  ];
  if (!impact) return controls;
  const { sides } = hazard;
  if (sides)
    controls.push(...growingInputs(rules, "dice", t("QUATUOR.hazard.dice", { sides }), { max: LIMITS.dice, sides }));
  controls.push(...growingInputs(rules, "amount", sides ? "QUATUOR.power.flat" : "QUATUOR.effects.amount"));
  if (impact === "damage") controls.push(checkInput("ignoresArmour", "QUATUOR.hazard.ignoresArmour"));
  return controls;
}

/** `others` are the item's other workings, since a degree has only one. */
export function workingForm(
  rules: ItemPowerRules,
  skills: Option[],
  initial: Working,
  others: readonly Working[],
): Form<Working> {
  const degrees = rules.degrees && [{ value: 0, label: "QUATUOR.power.anyDegree" }, ...rules.degrees];
  return {
    title: "QUATUOR.power.working",
    submit: "QUATUOR.effects.save",
    initial,
    controls: (working) => [
      degrees && selectInput("degree", "QUATUOR.power.degree", degrees),
      ...growingInputs(rules, "targets", "QUATUOR.field.targets", {
        max: LIMITS.targets,
        hint: "QUATUOR.power.targetsHint",
      }),
      ...costControls(rules, working),
      ...resistanceControls(rules, skills, working),
      ...impactControls(rules, working),
    ],
    preview(working) {
      const { degree, impact, dice, amount } = working;
      if (others.some((other) => other.degree === degree)) throw new Refusal("QUATUOR.power.degreeTaken");
      if (impact === "healing" && rules.noHealing) throw new Refusal(rules.noHealing);
      if (impact && dice.base + dice.more + amount.base + amount.more === 0)
        throw new Refusal("QUATUOR.power.noAmount");
      return { notes: [targetsText(rules, working), ...workingFacts(rules, working)] };
    },
  };
}
