import {
  type Client,
  type Control,
  type Draft,
  draftOf,
  type Form,
  type Option,
  optionsOf,
  pipsInput,
  type RollOptions,
  selectInput,
  showForm,
  t,
  targetOptions,
} from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { initialEffort } from "../cards/assemble/effort.ts";
import {
  assembleAutomaticSuccess,
  assembleTest,
  isOpposition,
  SITUATIONS,
  type TestChoices,
  testDraft,
  testEffort,
  type TestValues,
} from "../cards/assemble/test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import { situationLabel } from "../cards/labels.ts";
import { choiceNotices, linkNotices, skillChoice } from "../cards/skills.ts";
import { canSkipRoll } from "../cards/test.ts";
import { isFighting } from "../cards/fight/turns.ts";
import { TEST, type TestData } from "../cards/types.ts";
import { DIFFICULTIES, USUAL_DIFFICULTY } from "../rules/test.ts";
import { skillExamples } from "./examples.ts";
import { actionInput, dialogTitle, effortInputs, effortTicks, scoreInputs } from "./test-form.ts";
import { sidePreview, testPreview } from "./previews.ts";

/** What was clicked. A spell with no sphere has a title and an ND of its own. */
export interface TestSubject extends Partial<
  Pick<TestChoices, "attribute" | "difficulty" | "action" | "families" | "item">
> {
  skill: string;
  title?: string;
}

const DIFFICULTY_PRESETS = Object.entries(DIFFICULTIES).map(([id, value]) => ({
  value,
  label: `PROPHECY.difficulty.${id}`,
}));

function initialValues(subject: TestSubject, options: RollOptions, opponent: string): TestValues {
  const difficulty = options.difficulty ?? subject.difficulty;
  return {
    ...initialEffort(subject.skill, options.modifier),
    attribute: subject.attribute ?? "",
    action: subject.action ?? false,
    situation: options.hidden && difficulty === undefined ? "unknown" : "known",
    difficulty: difficulty ?? USUAL_DIFFICULTY,
    opponent,
  };
}

function situationInput(options: RollOptions): Control | undefined {
  // An ND given in advance, by the GM's request or a link, leaves no choice.
  if (options.hidden || options.difficulty !== undefined) return undefined;
  // An opposition has its own audience, so it cannot have one that a request or a macro has fixed.
  const situations = SITUATIONS.filter((situation) => !options.mode || !isOpposition(situation));
  return pipsInput("situation", "PROPHECY.roll.situation", optionsOf(situations, situationLabel));
}

function opponentInput(opponents: readonly Option[]): Control {
  const anyone = { value: "", label: "PROPHECY.opposition.anyone" };
  return selectInput("opponent", "PROPHECY.opposition.opponent", [anyone, ...opponents]);
}

export async function declareTest(
  client: Client,
  actor: ProphecyActor,
  subject: TestSubject,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  const { hidden = false } = options;
  const opponents = targetOptions(client, actor.uuid);
  const targeted = client.targetedActors().find(({ uuid }) => opponents.some(({ value }) => value === uuid));
  const examples = await skillExamples(client, actor, [subject.skill]);
  const skill = skillChoice(actor, subject.skill);
  const initial = initialValues({ ...subject, skill }, options, targeted?.uuid ?? "");
  const { title, families, item } = subject;
  const choicesOf = (values: TestValues): TestChoices => ({ ...values, title, families, item, hidden, examples });
  const dataOf = (values: TestValues): TestData => assembleTest(world, actor, choicesOf(values));

  const form: Form<TestValues> = {
    title: dialogTitle(actor, dataOf(initial).name),
    initial,
    asksMode: ({ situation }) => !isOpposition(situation),
    controls(values) {
      const forbidsMastery = dataOf(values).unknown && values.situation !== "active";
      return [
        ...scoreInputs(actor, choicesOf(values)),
        situationInput(options),
        !hidden && values.situation === "known" && difficultyInput({ options: DIFFICULTY_PRESETS }),
        isOpposition(values.situation) && opponentInput(opponents),
        ...effortInputs(world, actor, values, forbidsMastery),
        effortTicks(actor, testEffort(choicesOf(values))),
        isFighting(world, actor.uuid) && actionInput(),
      ];
    },
    preview(values) {
      if (values.situation === "active") return sidePreview(world, actor, dataOf(values));
      if (values.situation === "passive" && !values.opponent) throw new Refusal("PROPHECY.refuse.oneOpponent");
      return testPreview(world, actor, dataOf(values));
    },
    notices: (values) => (subject.title ? linkNotices(actor, values.skill) : choiceNotices(actor, values.skill)),
    alternatives: (values) =>
      canSkipRoll(world, dataOf(values)) ? [{ id: "automatic", label: t("PROPHECY.roll.automatic") }] : [],
  };
  const result = await showForm(client, form, options);
  if (!result) return null;
  const { values, mode, notices, alternative } = result;
  if (alternative) return draftOf(TEST, assembleAutomaticSuccess(world, actor, choicesOf(values)), { mode, notices });
  return testDraft(world, actor, choicesOf(values), result);
}
