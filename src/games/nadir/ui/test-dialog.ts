import type { Draft } from "../../../core/cards/types.ts";
import { ask } from "../../../core/forms/dialog.ts";
import type { RollOptions } from "../../../core/game.ts";
import { testCard, type TestData } from "../cards/test.ts";
import type { Person } from "../data/actor.ts";
import { scoreThreshold, type Threshold } from "../data/thresholds.ts";
import { house } from "../house.ts";
import { levelToCompensate, whyNoCompensation } from "../rules/wounds.ts";
import { refuseFor } from "../standing.ts";
import { ThrowForm, type ThrowValues } from "./throw-form.ts";

export async function askTest(
  person: Person,
  threshold: Threshold,
  options: RollOptions,
  purpose: Partial<TestData> = {},
): Promise<Draft | null> {
  const form = new ThrowForm(person, threshold, options);
  const dataOf = (values: ThrowValues): TestData => ({
    ...form.throwOf(values),
    wound: "",
    reaction: "",
    usesAction: false,
    ...purpose,
  });
  const answer = await ask(
    {
      title: threshold.title,
      initial: form.initial,
      controls: () => form.controls(!purpose.reaction && !purpose.wound),
      preview: (values) => form.preview(dataOf(values)),
      // A parry, a dodge or an Endurance test goes to whoever sees the blow.
      asksMode: !purpose.reaction && !purpose.wound,
    },
    options,
  );
  if (!answer) return null;
  return {
    kind: testCard,
    data: dataOf(answer.values),
    mode: answer.mode,
    veil: answer.values.secret ? "difficulty" : "",
  };
}

/** The Endurance test that compensates one wound level. */
export function askEndurance(person: Person, skipDialog: boolean): Promise<Draft | null> {
  const rules = house.current();
  refuseFor(whyNoCompensation(person.wounds, rules));
  const purpose = { wound: levelToCompensate(person.wounds), ...(!rules.endurancePenalised && { penalty: 0 }) };
  return askTest(person, scoreThreshold(person, "endurance"), { skipDialog }, purpose);
}
