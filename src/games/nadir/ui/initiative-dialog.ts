import {
  type ActorState,
  type Client,
  type Draft,
  draftOf,
  effectTicks,
  showForm,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleInitiative } from "../cards/assemble/initiative.ts";
import { RANK_SUBJECT } from "../cards/fight/rank.ts";
import { INITIATIVE } from "../cards/types.ts";

/** There is a dialog only when there is an effect to tick. */
export async function declareInitiative(
  client: Client,
  { uuid }: ActorState,
  skipDialog: boolean,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  const ticks = effectTicks(actor, RANK_SUBJECT);
  if (!ticks) return draftOf(INITIATIVE, assembleInitiative(actor));
  const result = await showForm<{ effects: string[] }>(
    client,
    {
      title: "TYPES.ChatMessage.nadirInitiative",
      initial: { effects: [] },
      controls: () => [ticks],
      preview: ({ effects }) => ({ dice: "d10", parts: assembleInitiative(actor, effects).rank }),
    },
    { skipDialog },
  );
  return result && draftOf(INITIATIVE, assembleInitiative(actor, result.values.effects));
}
