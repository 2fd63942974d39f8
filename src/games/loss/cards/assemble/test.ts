import {
  type ActorRef,
  type Draft,
  draftOf,
  findSkill,
  type MissingSkill,
  type World,
} from "../../../../core/engine/index.ts";
import { Refusal } from "../../../../core/rules/index.ts";
import { TRAITS, TRAITS_OF, VIRTUES } from "../../rules/scores.ts";
import type { LossActor } from "../actor.ts";
import { assembleDeclaration } from "./declaration.ts";
import { SKILL } from "../items.ts";
import { NO_TALENT, type TestContext, type TestValues } from "../test-context.ts";
import { type SearchArgs, TEST } from "../types.ts";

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

/** The test of a Talent that the actor lacks, on the Trait and with the Vertu that it has elsewhere. */
export function untrainedContext({ name, example }: MissingSkill): TestContext {
  if (!SKILL.is(example)) throw new Refusal("QUATUOR.refuse.malformed");
  const { trait, category } = example;
  return { role: "test", start: { score: NO_TALENT, trait }, missing: { name, category } };
}

/** Looking for what an Exploit has hidden. */
export function searchContext(actor: LossActor, { raises }: SearchArgs): TestContext {
  return {
    role: "test",
    start: { score: findSkill(actor.skills, "search")?.id ?? "wisdom" },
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
  return draftOf(TEST, { ...data, purpose, passive: isPassive, margin: 0 }, { targets: foes });
}
