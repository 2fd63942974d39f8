import {
  type ActorState,
  askTicks,
  type Client,
  type Draft,
  effectTicks,
  type TicksDialog,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleInitiative, initiativeData } from "../cards/assemble/initiative.ts";
import { initiativeParts } from "../cards/fight/initiative.ts";
import { INITIATIVE_SUBJECT } from "../cards/subjects.ts";

export async function declareInitiative(
  client: Client,
  { uuid }: ActorState,
  skipDialog: boolean,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  const dialog: TicksDialog = {
    title: "LOSS.sheet.initiative",
    ticks: effectTicks(actor, INITIATIVE_SUBJECT),
    preview: (ticked) => ({ dice: "1d10", parts: initiativeParts(initiativeData(actor, ticked)) }),
  };
  const ticked = await askTicks(client, dialog, skipDialog);
  return ticked && assembleInitiative(actor, ticked);
}
