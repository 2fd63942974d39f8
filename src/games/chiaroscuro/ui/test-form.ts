/** The inputs and the preview that every dialog for a skill roll is made of. */
import {
  type Control,
  effectTicks,
  type Form,
  optionsOf,
  type Preview,
  type RollOptions,
  selectInput,
  signed,
  t,
  ticksInput,
  untrainedNotice,
  type World,
} from "../../../core/engine/index.ts";
import type { Phrase } from "../../../core/rules/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { declaredParts } from "../cards/aspect.ts";
import {
  assembleTest,
  initialValues,
  subjectOf,
  type TestDefaults,
  type TestValues,
  usualCharacteristic,
} from "../cards/assemble/test.ts";
import { modifierInput } from "../cards/inputs.ts";
import { ARCANE, itemsOf, loreOf, SKILL } from "../cards/items.ts";
import { aspectLabel, characteristicLabel, rankLabel } from "../cards/labels.ts";
import { testOf } from "../cards/test.ts";
import type { TestData } from "../cards/types.ts";
import { type Characteristic, CHARACTERISTICS, sideOf } from "../rules/characteristics.ts";
import { diceCount, dieFloor, odds } from "../rules/test.ts";

const LONGEST_PLAIN_MENU = 8;

function skillInput(actor: ChiaroscuroActor): Control {
  const skills = itemsOf(actor, SKILL).map(({ id, name, rank }) => ({
    value: id,
    label: name,
    note: t(rankLabel(rank)),
  }));
  const options = [{ value: "", label: "CHIAROSCURO.noSkill" }, ...skills];
  return selectInput("skill", "CHIAROSCURO.field.skill", options, { searchable: skills.length > LONGEST_PLAIN_MENU });
}

function characteristicInput(actor: ChiaroscuroActor, usual: Characteristic): Control {
  const withScore = (id: Characteristic): string => `${t(characteristicLabel(id))} ${actor.characteristics[id]}`;
  return selectInput("characteristic", "CHIAROSCURO.field.characteristic", [
    { value: "", label: withScore(usual), note: t("CHIAROSCURO.usual") },
    ...optionsOf(CHARACTERISTICS, withScore),
  ]);
}

function arcanesInput(actor: ChiaroscuroActor, skillId: string): Control | undefined {
  const options = loreOf(actor, ARCANE, skillId).map(({ id, name, bonus, gist }) => ({
    value: id,
    label: `${name} ${signed(bonus)}`,
    note: gist,
  }));
  return options.length > 0 ? ticksInput("arcanes", "CHIAROSCURO.list.arcanes", options) : undefined;
}

/** `difficulty` is the input that sets it, when the player may. */
export function testInputs(
  actor: ChiaroscuroActor,
  defaults: TestDefaults,
  values: TestValues,
  difficulty?: Control,
): (Control | undefined)[] {
  return [
    defaults.picksSkill ? skillInput(actor) : undefined,
    difficulty,
    characteristicInput(actor, usualCharacteristic(actor, defaults, values.skill)),
    arcanesInput(actor, values.skill),
    effectTicks(actor, subjectOf(actor, defaults, values)),
    modifierInput(),
  ];
}

/** In a fight or a spell, a skill is all but always rolled on its usual characteristic. */
export function withRareCharacteristic<Input extends Control | false | undefined>(inputs: readonly Input[]): Input[] {
  return inputs.map((input) => (input && input.name === "characteristic" ? { ...input, rare: true } : input));
}

/** Says why the roll is untrained, unless the player has picked another skill. */
export function skillNotices({ missingSkill }: TestDefaults, { skill }: TestValues): Phrase[] {
  return missingSkill === undefined || skill ? [] : [untrainedNotice(missingSkill)];
}

export function testPreview(
  actor: ChiaroscuroActor,
  data: TestData,
  { hidden }: RollOptions,
  targetLabel = "CHIAROSCURO.difficulty.title",
): Preview {
  const { rank, difficulty, characteristic, mysteres } = data;
  const floor = dieFloor(rank);
  const floorNotes = floor > 1 ? [t("CHIAROSCURO.floor", { floor })] : [];
  const preview = {
    dice: `${diceCount(rank)}d6`,
    parts: declaredParts(data),
    notes: [...floorNotes, ...mysteres.map((mystere) => t("CHIAROSCURO.recall", mystere))],
  };
  if (difficulty === null || hidden || !characteristic) return preview;
  const side = sideOf(characteristic);
  const withAspect = t("CHIAROSCURO.aspect.with", { name: aspectLabel(side), left: actor.aspect[side] });
  return {
    ...preview,
    target: { label: t(targetLabel), value: difficulty },
    odds: odds(testOf(data)),
    ladder: [{ label: withAspect, odds: odds(testOf(data, true)) }],
  };
}

/** The whole dialog, for the rolls that add no input of their own. */
export function testForm(
  world: World,
  actor: ChiaroscuroActor,
  defaults: TestDefaults,
  options: RollOptions,
  difficulty: Control,
): Form<TestValues> {
  const initial = initialValues(defaults, options);
  return {
    title: assembleTest(world, actor, defaults, initial).title,
    initial,
    controls: (values) => testInputs(actor, defaults, values, options.hidden ? undefined : difficulty),
    preview: (values) => testPreview(actor, assembleTest(world, actor, defaults, values), options),
    notices: (values) => skillNotices(defaults, values),
    asksMode: true,
  };
}
