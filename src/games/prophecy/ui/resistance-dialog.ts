import {
  checkInput,
  type Client,
  type Draft,
  draftOf,
  type Form,
  type Preview,
  showForm,
  t,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { initialEffort } from "../cards/assemble/effort.ts";
import { assembleResistance, resistanceEffort, type ResistanceValues } from "../cards/assemble/test.ts";
import { situationLabel } from "../cards/labels.ts";
import { difficultySetBy, resistanceParts } from "../cards/resistance.ts";
import { choiceNotices, lacksSkill, skillChoice } from "../cards/skills.ts";
import { RESISTANCE, type ResistanceData } from "../cards/types.ts";
import { dialogTitle, effortTicks, scoreInputs } from "./test-form.ts";
import { sumPreview } from "./previews.ts";

const USUAL_SKILL = "psychology";
/** Offered in its place to whoever lacks it, as most NPCs do. */
const STAND_IN = "empathy";

function resistancePreview(data: ResistanceData): Preview {
  const preview = sumPreview(data, "PROPHECY.passive.note");
  if (!data.passive) return preview;
  const target = { label: t("PROPHECY.field.difficulty"), value: difficultySetBy(data) };
  return { ...preview, dice: "", parts: resistanceParts(data), target };
}

export async function declareResistance(
  client: Client,
  actor: ProphecyActor,
  skipDialog: boolean,
): Promise<Draft | null> {
  const { world } = client;
  const standsIn = lacksSkill(actor, USUAL_SKILL);
  const form: Form<ResistanceValues> = {
    title: dialogTitle(actor, situationLabel("passive")),
    submit: "QUATUOR.dialog.confirm",
    initial: { ...initialEffort(standsIn ? STAND_IN : skillChoice(actor, USUAL_SKILL)), passive: true },
    controls: (values) => [
      ...scoreInputs(actor, values),
      checkInput("passive", "PROPHECY.passive.use"),
      effortTicks(actor, resistanceEffort(values)),
    ],
    preview: (values) => resistancePreview(assembleResistance(world, actor, values)),
    notices: ({ skill }) =>
      standsIn && skill === STAND_IN ? [phrase("PROPHECY.passive.standIn")] : choiceNotices(actor, skill),
  };
  const result = await showForm(client, form, { skipDialog });
  return (
    result &&
    draftOf(RESISTANCE, assembleResistance(world, actor, result.values), { mode: "unseen", notices: result.notices })
  );
}
