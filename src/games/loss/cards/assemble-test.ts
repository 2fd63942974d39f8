import { type ActorRef, type Draft, draftOf, type World } from "../../../core/engine/index.ts";
import { TRAITS, TRAITS_OF, VIRTUES } from "../rules/scores.ts";
import { findSkill, type LossActor } from "./actor.ts";
import { assembleDeclaration } from "./assemble-declaration.ts";
import type { TestContext, TestValues } from "./test-context.ts";
import { type SearchArgs, TEST } from "./types.ts";

/** The `ref` by which the test to stay conscious is rolled. */
export const CONSCIOUS_REF = "conscious";

/** At Fatal: Courage and Puissance, against nobody. */
const CONSCIOUS_CONTEXT: TestContext = {
  role: "conscious",
  title: "LOSS.wound.conscious",
  start: { score: "courage", trait: "strength" },
  foes: [],
};

/** The test of a Talent, a Vertu or the Chant. A Trait is never rolled alone: it starts with its own Vertu. */
export function testContext(ref: string): TestContext {
  if (ref === CONSCIOUS_REF) return CONSCIOUS_CONTEXT;
  const trait = TRAITS.find((id) => id === ref);
  if (!trait) return { role: "test", start: { score: ref } };
  const virtue = VIRTUES.find((id) => TRAITS_OF[id].includes(trait));
  return { role: "test", start: { score: virtue ?? ref, trait }, canChooseScore: true };
}

/** Looking for what an Exploit has hidden. */
export function searchContext(actor: LossActor, { raises }: SearchArgs): TestContext {
  return {
    role: "test",
    start: { score: findSkill(actor, "search")?.id ?? "wisdom" },
    canChooseScore: true,
    foes: [],
    imposed: [{ label: "LOSS.exploit.hidden", value: raises }],
  };
}

export function assembleTest(
  world: World,
  actor: LossActor,
  context: TestContext,
  values: TestValues,
  targets: readonly ActorRef[],
): Draft {
  const { data, foes, isPassive } = assembleDeclaration(world, actor, context, values, targets);
  const purpose = context.role === "conscious" ? "conscious" : "";
  return draftOf(TEST, { ...data, purpose, passive: isPassive }, { targets: foes });
}
