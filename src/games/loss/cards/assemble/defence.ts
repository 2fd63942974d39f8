import { type Draft, draftOf, type World } from "../../../../core/engine/index.ts";
import { COSTS } from "../../rules/phases.ts";
import type { LossActor } from "../actor.ts";
import { assembleDeclaration } from "./declaration.ts";
import { defenceLabel } from "../labels.ts";
import { startOnTalent, type TestContext, type TestValues } from "../test-context.ts";
import { type DefenceArgs, TEST } from "../types.ts";

export function defenceContext(actor: LossActor, args: DefenceArgs): TestContext {
  const { defence, attacker, difficulty, imposed, margin } = args;
  const isParry = defence === "parry";
  const { start, missing } = isParry
    ? startOnTalent(actor, "melee", "strength")
    : startOnTalent(actor, "dodge", "agility");
  return {
    role: "defence",
    title: defenceLabel(defence),
    start: { ...start, difficulty },
    missing,
    canChooseScore: isParry,
    foes: [attacker],
    imposed: [{ label: "LOSS.attack.title", value: imposed }],
    margin,
    cost: COSTS.defend,
  };
}

/** It names no target: its foe is on the attack that it answers. */
export function assembleDefence(world: World, actor: LossActor, context: TestContext, values: TestValues): Draft {
  const { data } = assembleDeclaration(world, actor, context, values, []);
  return draftOf(TEST, { ...data, purpose: "defence", passive: false, margin: context.margin ?? 0 });
}
