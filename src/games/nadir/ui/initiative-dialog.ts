import {
  type ActorState,
  askTicks,
  type Client,
  type Draft,
  draftOf,
  effectTicks,
  type TicksDialog,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleInitiative } from "../cards/assemble/initiative.ts";
import { RANK_SUBJECT } from "../cards/fight/rank.ts";
import { INITIATIVE } from "../cards/types.ts";

export async function declareInitiative(
  client: Client,
  { uuid }: ActorState,
  skipDialog: boolean,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  const dialog: TicksDialog = {
    title: "TYPES.ChatMessage.nadirInitiative",
    ticks: effectTicks(actor, RANK_SUBJECT),
    preview: (ticked) => ({ dice: "d10", parts: assembleInitiative(actor, ticked).rank }),
  };
  const ticked = await askTicks(client, dialog, skipDialog);
  return ticked && draftOf(INITIATIVE, assembleInitiative(actor, ticked));
}
