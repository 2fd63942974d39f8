import {
  type ActorRef,
  type Draft,
  draftOf,
  findSkill,
  missingSkillName,
  type MissingSkill,
  type ResistArgs,
  type World,
} from "../../../../core/engine/index.ts";
import type { LossActor } from "../actor.ts";
import { assembleDeclaration } from "./declaration.ts";
import { testContext, untrainedContext } from "./test.ts";
import { VIRTUES_AND_TRAITS } from "../effects.ts";
import { NO_TALENT, type TestContext, type TestValues } from "../test-context.ts";
import { TEST } from "../types.ts";

function startOn(actor: LossActor, ref: string, example?: MissingSkill): Pick<TestContext, "start" | "missing"> {
  if (VIRTUES_AND_TRAITS.some((score) => score.ref === ref)) return testContext(ref);
  const skill = findSkill(actor.skills, ref);
  if (skill) return testContext(skill.id);
  if (example) return untrainedContext(example);
  return { start: { score: NO_TALENT }, missing: { name: missingSkillName(actor.type, ref), category: "combat" } };
}

/** The power names the scores. `example` says how a Talent that the actor lacks is rolled elsewhere. */
export function resistanceContext(
  actor: LossActor,
  { ref, difficulty }: ResistArgs,
  caster: ActorRef,
  example?: MissingSkill,
): TestContext {
  const { start, missing } = startOn(actor, ref, example);
  return {
    role: "resistance",
    title: "LOSS.power.resistance",
    start: { ...start, difficulty },
    missing,
    foes: [caster],
  };
}

/** It names no target: its foe is on the card that it answers. */
export function assembleResistance(world: World, actor: LossActor, context: TestContext, values: TestValues): Draft {
  const { data } = assembleDeclaration(world, actor, context, values, []);
  return draftOf(TEST, { ...data, purpose: "resistance", passive: false, margin: 0 });
}
