import { partyOf, targetedActors } from "../../../core/cards/parties.ts";
import type { Draft } from "../../../core/cards/types.ts";
import { optionsOf, pipsInput, selectInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import { type Preview, targetsInput } from "../../../core/forms/form.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { actorAt } from "../../../core/foundry/lookups.ts";
import type { RollOptions } from "../../../core/game.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { canSkipRoll, testCard, type TestData } from "../cards/test.ts";
import type { Hero } from "../data/actor.ts";
import {
  actionInput,
  difficultyInput,
  effortData,
  type EffortValues,
  scoreInputs,
  spendInputs,
  startingEffort,
  trialPreview,
} from "./effort-form.ts";
import { oppositionDraft, sidePreview } from "./opposition-dialogs.ts";

export const USUAL_DIFFICULTY = 15;

const SITUATIONS = ["known", "unknown", "active", "passive"] as const;

interface TestValues extends EffortValues {
  situation: (typeof SITUATIONS)[number];
  difficulty: number;
  opponent: string;
}

const isOpposition = (situation: string): boolean => situation === "active" || situation === "passive";

/** What was clicked. A spell has a name and an ND of its own. */
export interface Subject extends Partial<TestValues> {
  skill: string;
  name?: string;
}

export async function declareTest(
  hero: Hero,
  { name, ...subject }: Subject,
  options: RollOptions,
): Promise<Draft | null> {
  const { hidden = false } = options;
  // An ND given in advance, by the GM's request or a link, leaves no room for an opposition.
  const isFree = !hidden && options.difficulty === undefined;
  // An opposition has its own audience, so it cannot be one that a request or a macro has fixed.
  const situations = SITUATIONS.filter((id) => !options.mode || !isOpposition(id));
  const given = options.difficulty ?? subject.difficulty;
  const opponents = [{ value: "", label: "PROPHECY.opposition.anyone" }, ...(targetsInput(hero.uuid).options ?? [])];
  const targeted = targetedActors().find(({ uuid }) => opponents.some(({ value }) => value === uuid));
  const initial: TestValues = {
    ...startingEffort(subject.skill, options),
    situation: hidden && given === undefined ? "unknown" : "known",
    opponent: targeted?.uuid ?? "",
    ...subject,
    difficulty: given ?? USUAL_DIFFICULTY,
  };
  const dataOf = (values: TestValues): TestData => ({
    ...effortData(hero, values, name),
    difficulty: values.situation === "known" ? values.difficulty : null,
    unknown: hidden || values.situation !== "known",
    automatic: false,
  });
  const previewOf = (values: TestValues): Preview => {
    if (values.situation === "active") return sidePreview(hero, dataOf(values));
    if (values.situation === "passive" && !values.opponent) throw new Refusal("PROPHECY.refuse.oneOpponent");
    return trialPreview(hero, dataOf(values));
  };
  const answer = await ask(
    {
      title: t("PROPHECY.roll.dialog", { actor: hero.parent.name, name: dataOf(initial).name }),
      initial,
      asksMode: ({ situation }) => !isOpposition(situation),
      controls: (values) => [
        ...scoreInputs(hero, values),
        isFree &&
          pipsInput(
            "situation",
            "PROPHECY.roll.situation",
            optionsOf(situations, (id) => `PROPHECY.situation.${id}`),
          ),
        !hidden && values.situation === "known" && difficultyInput(true),
        isOpposition(values.situation) && selectInput("opponent", "PROPHECY.opposition.opponent", opponents),
        ...spendInputs(hero, values.situation !== "active" && dataOf(values).unknown, values.mastery),
        actionInput(hero),
      ],
      preview: previewOf,
      alternatives: (values) =>
        canSkipRoll(dataOf(values)) ? [{ id: "automatic", label: t("PROPHECY.roll.automatic") }] : [],
    },
    options,
  );
  if (!answer) return null;
  const { values, mode, alternative } = answer;
  const data = dataOf(values);
  const opponent = actorAt(values.opponent);
  const targets = opponent ? [partyOf(opponent)] : [];
  switch (values.situation) {
    case "known":
      return {
        kind: testCard,
        mode,
        data: alternative ? { ...data, automatic: true, mastery: 0, help: 0, tendencies: false } : data,
      };
    case "unknown":
      return { kind: testCard, data, mode, veil: "difficulty" };
    case "passive":
      return { kind: testCard, data, targets, mode: "unseen", veil: "difficulty" };
    case "active":
      return oppositionDraft(effortData(hero, values, name), values.skill, targets);
  }
}
