import {
  type ActorState,
  type Client,
  type Draft,
  draftOf,
  effectTicks,
  type Form,
  initiativeMode,
  showForm,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { declaredParts } from "../cards/aspect.ts";
import { assembleInitiative } from "../cards/assemble/combat.ts";
import { INITIATIVE_SUBJECT } from "../cards/subjects.ts";
import { INITIATIVE } from "../cards/types.ts";

/** It asks nothing unless there is an effect to tick. */
export async function declareInitiative(
  client: Client,
  { uuid }: ActorState,
  skipDialog = false,
): Promise<Draft | null> {
  const { world } = client;
  const actor = ACTOR.require(world, uuid);
  const ticks = effectTicks(actor, INITIATIVE_SUBJECT);
  const form: Form<{ effects: string[] }> = {
    title: "CHIAROSCURO.initiative",
    initial: { effects: [] },
    controls: () => [ticks],
    preview({ effects }) {
      const data = assembleInitiative(world, actor, effects);
      return { dice: data.dice > 0 ? `${data.dice}d6` : "", parts: declaredParts(data) };
    },
  };
  const values = ticks ? (await showForm(client, form, { skipDialog }))?.values : form.initial;
  if (!values) return null;
  // From the sheet too: a private mode would keep the score or the Aspect buttons from the fighter's player.
  return draftOf(INITIATIVE, assembleInitiative(world, actor, values.effects), { mode: initiativeMode(client, actor) });
}
