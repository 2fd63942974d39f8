/** Each roll as Active Effects see it. */
import type { RollSubject } from "../../../core/engine/index.ts";
import type { Family } from "./effects.ts";
import type { TestContext, TestRole } from "./test-context.ts";
import type { TestScores } from "./test-scores.ts";

const FAMILY_OF: Partial<Record<TestRole, Family>> = {
  attack: "attack",
  defence: "defence",
  opposition: "opposition",
  response: "opposition",
  resistance: "resistance",
  conscious: "conscious",
};

export const INITIATIVE_SUBJECT: RollSubject = { kind: "initiative", scores: ["traits.agility", "traits.instinct"] };

export function testSubject(
  { role, item }: Pick<TestContext, "role" | "item">,
  { paths, talentRef, family }: TestScores,
  isPhysical: boolean,
): RollSubject {
  const families = [FAMILY_OF[role], family, isPhysical ? "physical" : undefined].flatMap((id) => id ?? []);
  return { kind: "test", scores: paths, skill: talentRef, families, item };
}

export function damageSubject({ item }: Pick<TestContext, "item">): RollSubject {
  return { kind: "damage", scores: ["damageModifier"], item };
}
