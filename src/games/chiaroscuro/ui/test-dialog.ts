import { type Client, type Draft, draftOf, type RollOptions, showForm } from "../../../core/engine/index.ts";
import { type ChiaroscuroActor, requireAwake } from "../cards/actor.ts";
import { assembleTest, testDefaults } from "../cards/assemble-test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import type { Skill } from "../cards/items.ts";
import { TEST } from "../cards/types.ts";
import type { Characteristic } from "../rules/characteristics.ts";
import { testForm } from "./test-form.ts";

export async function declareTest(
  client: Client,
  actor: ChiaroscuroActor,
  rolled: Skill | Characteristic,
  options: RollOptions,
): Promise<Draft | null> {
  requireAwake(actor);
  const { world } = client;
  const defaults = testDefaults(rolled, options);
  const result = await showForm(client, testForm(world, actor, defaults, options, difficultyInput()), options);
  return result && draftOf(TEST, assembleTest(world, actor, defaults, result.values), { mode: result.mode });
}
