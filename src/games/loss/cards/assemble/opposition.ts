import { type ActorRef, type Draft, draftOf, findSkill, type World } from "../../../../core/engine/index.ts";
import type { LossActor } from "../actor.ts";
import { assembleDeclaration } from "./declaration.ts";
import type { TestContext, TestValues } from "../test-context.ts";
import { OPPOSITION, type OppositionArgs, RESPONSE, type ResponseArgs } from "../types.ts";

export function oppositionContext(actor: LossActor, { foe, stake, bidding }: OppositionArgs): TestContext {
  const wrestling = findSkill(actor.skills, "brawling")?.id ?? "courage";
  const start = { score: stake ? wrestling : "honour", bidding };
  const context: TestContext = { role: "opposition", start, canChooseScore: true, stake };
  return foe ? { ...context, foes: [foe] } : context;
}

/** The answer starts on the opener's Talent when the actor knows it, else on that Talent's Vertu. */
export function responseContext(
  actor: LossActor,
  { opener, stake, bidding, title, virtue }: ResponseArgs,
): TestContext {
  const sameSkill = findSkill(actor.skills, title);
  const score = sameSkill && sameSkill.score > 0 ? sameSkill.id : virtue;
  return { role: "response", start: { score, bidding }, canChooseScore: true, foes: [opener], stake };
}

export function assembleOpposition(
  world: World,
  actor: LossActor,
  context: TestContext,
  values: TestValues,
  targets: readonly ActorRef[],
): Draft {
  const { data, foes } = assembleDeclaration(world, actor, context, values, targets);
  return draftOf(OPPOSITION, { ...data, stake: context.stake ?? "", bidding: values.bidding }, { targets: foes });
}

/** It names no target: its foe is on the opposition that it answers. */
export function assembleResponse(world: World, actor: LossActor, context: TestContext, values: TestValues): Draft {
  const { data } = assembleDeclaration(world, actor, context, values, []);
  return draftOf(RESPONSE, { ...data, bidding: values.bidding });
}
