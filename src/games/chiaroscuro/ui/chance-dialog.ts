import type { Draft } from "../../../core/cards/types.ts";
import { type Control, numberInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import type { RollOptions } from "../../../core/game.ts";
import { modifierInput, testCard, type TestData } from "../cards/test.ts";
import type { Being } from "../data/actor.ts";
import { house } from "../house.ts";
import { chanceOdds, LIKELIHOODS } from "../rules/stars.ts";

export function chanceData({ horoscope }: Being, difficulty: number, modifier = 0): TestData {
  const parts = [{ label: "CHIAROSCURO.field.horoscope", value: horoscope }];
  return {
    title: "CHIAROSCURO.chance.title",
    characteristic: "",
    score: 0,
    rank: 0,
    parts,
    modifier,
    difficulty,
    aspectReturn: 0,
    mysteres: [],
  };
}

export function evenChance(): number {
  return house.current().chanceTargets[LIKELIHOODS.indexOf("even")] ?? 0;
}

export function likelihoodInput(): Control {
  const { chanceTargets } = house.current();
  const options = LIKELIHOODS.map((id, index) => ({
    value: chanceTargets[index] ?? 0,
    label: `CHIAROSCURO.likelihood.${id}`,
  }));
  return numberInput("difficulty", "CHIAROSCURO.difficulty.title", { options });
}

export async function askChance(being: Being, options: RollOptions): Promise<Draft | null> {
  const { hidden, difficulty = evenChance(), modifier = 0 } = options;
  const answer = await ask(
    {
      title: "CHIAROSCURO.chance.title",
      initial: { difficulty, modifier },
      controls: () => [!hidden && likelihoodInput(), modifierInput()],
      preview: (values) => ({
        dice: "1d6",
        parts: [...chanceData(being, 0).parts, { label: "CHIAROSCURO.modifier", value: values.modifier }],
        odds: hidden
          ? undefined
          : chanceOdds({ difficulty: values.difficulty, horoscope: being.horoscope + values.modifier }),
      }),
      asksMode: true,
    },
    options,
  );
  return (
    answer && {
      kind: testCard,
      data: chanceData(being, answer.values.difficulty, answer.values.modifier),
      mode: answer.mode,
    }
  );
}
