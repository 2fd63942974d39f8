import { type Client, type Draft, draftOf, showForm } from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleLearning, learningDefaults } from "../cards/assemble/test.ts";
import { difficultyInput } from "../cards/inputs.ts";
import type { Lore } from "../cards/items.ts";
import { LEAST_LEARNING_DIFFICULTY } from "../cards/learning.ts";
import { LEARNING } from "../cards/types.ts";
import { whyCannotLearn } from "../cards/waits.ts";
import { linkedSkill } from "./linked-skill.ts";
import { testForm } from "./test-form.ts";

export async function declareLearning(
  client: Client,
  actor: ChiaroscuroActor,
  lore: Lore,
  skipDialog: boolean,
): Promise<Draft | null> {
  const { world } = client;
  refuseIf(whyCannotLearn(world, lore));
  const difficulty = difficultyInput({ nullable: false, min: LEAST_LEARNING_DIFFICULTY });
  const defaults = learningDefaults(lore, await linkedSkill(client, actor, lore));
  const form = testForm(world, actor, defaults, {}, difficulty);
  const result = await showForm(client, form, { skipDialog });
  if (!result) return null;
  const { values, mode, notices } = result;
  return draftOf(LEARNING, assembleLearning(world, actor, lore, values, defaults), { mode, notices });
}
