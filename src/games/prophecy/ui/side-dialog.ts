import { type Client, type Draft, type Form, showForm, skillRef } from "../../../core/engine/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { assembleEffort, type EffortChoices, type EffortValues, initialEffort } from "../cards/assemble/effort.ts";
import { sideDraft } from "../cards/assemble/test.ts";
import { situationLabel } from "../cards/labels.ts";
import { choiceNotices, skillChoice } from "../cards/skills.ts";
import type { EffortData } from "../cards/types.ts";
import { skillExamples } from "./examples.ts";
import { dialogTitle, effortInputs, effortTicks, scoreInputs } from "./test-form.ts";
import { sidePreview } from "./previews.ts";

/** One side's roll in an active opposition that was opened with `skill`. */
export async function declareSide(
  client: Client,
  actor: ProphecyActor,
  skill: string,
  skipDialog: boolean,
): Promise<Draft | null> {
  const { world } = client;
  const examples = await skillExamples(client, actor, [skill]);
  // An older card names a hand-made skill by its id, which only the opener's sheet knows.
  const [example] = examples;
  const link = example ? skillRef(example) : skill;
  const choicesOf = (values: EffortValues): EffortChoices => ({ ...values, examples, families: ["opposition"] });
  const dataOf = (values: EffortValues): EffortData => assembleEffort(world, actor, choicesOf(values));
  const form: Form<EffortValues> = {
    title: dialogTitle(actor, situationLabel("active")),
    initial: initialEffort(skillChoice(actor, link || "will")),
    controls: (values) => [
      ...scoreInputs(actor, choicesOf(values)),
      ...effortInputs(world, actor, values),
      effortTicks(actor, choicesOf(values)),
    ],
    preview: (values) => sidePreview(world, actor, dataOf(values)),
    notices: (values) => choiceNotices(actor, values.skill),
  };
  const result = await showForm(client, form, { skipDialog });
  return result && sideDraft(dataOf(result.values), result.notices);
}
