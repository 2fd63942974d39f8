import {
  type ActorState,
  type Client,
  type Draft,
  effectTicks,
  type Form,
  showForm,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleInitiative, initiativeData } from "../cards/assemble/initiative.ts";
import { initiativeParts } from "../cards/fight/initiative.ts";
import { INITIATIVE_SUBJECT } from "../cards/subjects.ts";

/** There is a dialog only when there is an effect to tick. */
export async function declareInitiative(
  client: Client,
  { uuid }: ActorState,
  skipDialog: boolean,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  const ticks = effectTicks(actor, INITIATIVE_SUBJECT);
  if (!ticks) return assembleInitiative(actor);
  const form: Form<{ effects: string[] }> = {
    title: "LOSS.sheet.initiative",
    initial: { effects: [] },
    controls: () => [ticks],
    preview: ({ effects }) => ({ dice: "1d10", parts: initiativeParts(initiativeData(actor, effects)) }),
  };
  const result = await showForm(client, form, { skipDialog });
  return result && assembleInitiative(actor, result.values.effects);
}
