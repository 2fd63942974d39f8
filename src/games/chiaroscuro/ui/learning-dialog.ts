import { type Client, type Draft, draftOf, showForm } from "../../../core/engine/index.ts";
import { type ChiaroscuroActor, requireAwake } from "../cards/actor.ts";
import { assembleLearning, learningDefaults } from "../cards/assemble-test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import type { Lore } from "../cards/items.ts";
import { LEAST_LEARNING_DIFFICULTY } from "../cards/learning.ts";
import { LEARNING } from "../cards/types.ts";
import { testForm } from "./test-form.ts";

export async function declareLearning(
  client: Client,
  actor: ChiaroscuroActor,
  lore: Lore,
  skipDialog: boolean,
): Promise<Draft | null> {
  requireAwake(actor);
  const { world } = client;
  const difficulty = difficultyInput({ nullable: false, min: LEAST_LEARNING_DIFFICULTY });
  const form = testForm(world, actor, learningDefaults(actor, lore), {}, difficulty);
  const result = await showForm(client, form, { skipDialog });
  return result && draftOf(LEARNING, assembleLearning(world, actor, lore, result.values), { mode: result.mode });
}
