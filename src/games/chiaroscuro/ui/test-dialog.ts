import { type Client, type Draft, draftOf, type RollOptions, showForm } from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleTest, type TestDefaults } from "../cards/assemble/test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import { TEST } from "../cards/types.ts";
import { testForm } from "./test-form.ts";

export async function declareTest(
  client: Client,
  actor: ChiaroscuroActor,
  defaults: TestDefaults,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  const result = await showForm(client, testForm(world, actor, defaults, options, difficultyInput()), options);
  if (!result) return null;
  const { values, mode, notices } = result;
  return draftOf(TEST, assembleTest(world, actor, defaults, values), { mode, notices });
}
