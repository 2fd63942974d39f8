import { type Client, type Draft, type Form, showForm } from "../../../core/engine/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { assembleEffort, type EffortValues, initialEffort, ownedSkillOr } from "../cards/assemble-effort.ts";
import { sideDraft } from "../cards/assemble-test.ts";
import { situationLabel } from "../cards/labels.ts";
import { dialogTitle, effortInputs, scoreInputs } from "./inputs.ts";
import { sidePreview } from "./previews.ts";

/** One side's roll in an active opposition that was opened with `skill`. */
export async function declareSide(
  client: Client,
  actor: ProphecyActor,
  skill: string,
  skipDialog: boolean,
): Promise<Draft | null> {
  const { world } = client;
  const form: Form<EffortValues> = {
    title: dialogTitle(actor, situationLabel("active")),
    initial: initialEffort(ownedSkillOr(actor, skill, "will")),
    controls: (values) => [...scoreInputs(actor, values), ...effortInputs(world, actor, values)],
    preview: (values) => sidePreview(world, actor, assembleEffort(world, actor, values)),
  };
  const result = await showForm(client, form, { skipDialog });
  return result && sideDraft(assembleEffort(world, actor, result.values));
}
