import type { AnswerContext, Draft, ResistArgs } from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import type { TestDefaults } from "../cards/assemble/test.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { linkedSkill } from "./linked-skill.ts";
import { declareTest } from "./test-dialog.ts";

/** The usual test, which the effects on resistance also touch. */
export async function declareResistance(
  { client, actor: { uuid }, skipDialog }: AnswerContext,
  { ref, difficulty }: ResistArgs,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  const characteristic = CHARACTERISTICS.find((id) => id === ref);
  const rolled = characteristic
    ? { characteristic, picksSkill: true }
    : await linkedSkill(client, actor, { type: actor.type, skill: ref });
  const defaults: TestDefaults = { family: "resistance", characteristic: "volonte", difficulty, ...rolled };
  const titled = defaults.missingSkill ? { ...defaults, title: defaults.missingSkill } : defaults;
  const draft = await declareTest(client, actor, titled, {
    difficulty,
    fixesDifficulty: true,
    skipDialog,
    mode: "public",
  });
  // It goes to those who can read the power's card, as any answer does.
  return draft && { ...draft, mode: undefined };
}
