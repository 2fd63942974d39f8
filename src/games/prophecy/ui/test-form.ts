/** The inputs that several dialogs share. */
import {
  checkInput,
  type Control,
  effectTicks,
  numberInput,
  type Option,
  optionsOf,
  selectInput,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { facesOf, sumOf } from "../../../core/rules/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { UNARMED } from "../cards/assemble/combat.ts";
import { type EffortChoices, type EffortValues, skillBasis, strongestTendency } from "../cards/assemble/effort.ts";
import { modifierInput, sortedByLabel } from "../cards/inputs.ts";
import { attributeLabel, poolLabel, tendencyLabel } from "../cards/labels.ts";
import { skillChoice, skillScore } from "../cards/skills.ts";
import { HOUSE } from "../rules/house.ts";
import { ATTRIBUTES, CHARACTERISTICS, TENDENCIES } from "../rules/scores.ts";

/** More points than this are typed rather than clicked. */
const MASTERY_BUTTONS = 9;

export function dialogTitle(actor: ProphecyActor, name: string): string {
  return t("PROPHECY.roll.dialog", { actor: actor.name, name });
}

export function rarely(control: Control): Control {
  return { ...control, rare: true };
}

/** The actor's skills and Caractéristiques in the order of the user's language, then none. */
function skillOptions(actor: ProphecyActor, chosen: string): Option[] {
  // An actor sorts its skills each time it is asked for them, and this runs at each keystroke.
  const scores = { skills: actor.skills, partsOf: actor.partsOf.bind(actor) };
  const optionOf = (ref: string): Option => {
    const { name, parts } = skillScore(scores, ref);
    return { value: ref, label: name, note: String(sumOf(parts)) };
  };
  const owned = scores.skills.map(({ id }) => skillChoice(scores, id));
  const refs = [...new Set([...owned, chosen, ...CHARACTERISTICS])].filter(Boolean);
  return [...sortedByLabel(refs.map(optionOf)), optionOf("")];
}

export function scoreInputs(actor: ProphecyActor, values: EffortChoices): Control[] {
  const { attribute } = skillScore(actor, values.skill, values.examples);
  const usual = t("PROPHECY.roll.usual", { name: attributeLabel(attribute) });
  const attributes = [{ value: "", label: usual }, ...optionsOf(ATTRIBUTES, attributeLabel)];
  return [
    selectInput("skill", "PROPHECY.field.skill", skillOptions(actor, values.skill), { searchable: true }),
    selectInput("attribute", "PROPHECY.field.attribute", attributes, { rare: true }),
  ];
}

function masteryInput(actor: ProphecyActor, isClosed: boolean): Control {
  const left = actor.mastery.value;
  const points = left > 0 ? [0, ...facesOf(Math.min(left, MASTERY_BUTTONS))] : [];
  return numberInput("mastery", t("PROPHECY.roll.pool", { name: poolLabel("mastery"), left }), {
    min: 0,
    max: left,
    options: optionsOf(points, () => ""),
    blocked: isClosed ? "PROPHECY.refuse.unknown" : undefined,
  });
}

function announcedInput(actor: ProphecyActor): Control {
  const usual = t("PROPHECY.circles.strongest", { name: tendencyLabel(strongestTendency(actor)) });
  const options = [{ value: "", label: usual }, ...optionsOf(TENDENCIES, tendencyLabel)];
  return selectInput("announced", "PROPHECY.circles.announce", options);
}

export function effortTicks(actor: ProphecyActor, choices: EffortChoices): Control | undefined {
  return effectTicks(actor, skillBasis(actor, choices).subject);
}

/** The modifier, Maîtrise and Tendances. */
export function effortInputs(
  world: World,
  actor: ProphecyActor,
  values: EffortValues,
  forbidsMastery = false,
): Control[] {
  const inputs = [modifierInput()];
  if (actor.isCharacter || actor.mastery.max > 0) {
    // The input stays open while it holds points, so that they can be taken back.
    inputs.push(masteryInput(actor, forbidsMastery && values.mastery === 0));
  }
  if (world.house(HOUSE).tendencies) {
    inputs.push(checkInput("tendencies", "PROPHECY.roll.tendencies", { rare: !actor.isCharacter }));
    if (values.tendencies && world.house(HOUSE).movesCircles) inputs.push(announcedInput(actor));
  }
  return inputs;
}

export function actionInput(label = "PROPHECY.roll.action"): Control {
  return checkInput("action", label);
}

export function weaponInput(actor: ProphecyActor): Control {
  const weapons = actor.weapons.map(({ id, name }) => ({ value: id, label: name }));
  return selectInput("weapon", "TYPES.Item.prophecyWeapon", [...weapons, { value: "", label: UNARMED.name }]);
}
