import {
  type ActorState,
  type Client,
  type Draft,
  draftOf,
  numberInput,
  type Rollable,
  type RollOptions,
  showForm,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { TEST } from "../cards/types.ts";
import { odds, USUAL_DIFFICULTY } from "../rules/index.ts";

export async function declareRoll(
  client: Client,
  actor: ActorState,
  _rollable: Rollable,
  options: RollOptions,
): Promise<Draft | null> {
  const { grit } = ACTOR.require(client.world, actor.uuid);
  const result = await showForm(
    client,
    {
      title: "TINY.grit",
      initial: { difficulty: options.difficulty ?? USUAL_DIFFICULTY },
      controls: () => [!options.hidden && numberInput("difficulty", "TINY.difficulty", { min: 1 })],
      preview: ({ difficulty }) => ({ dice: "1d6", odds: options.hidden ? undefined : odds(difficulty - grit) }),
    },
    options,
  );
  return result && draftOf(TEST, { grit, difficulty: result.values.difficulty });
}
