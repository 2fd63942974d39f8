import { type ActorRef, castPower, type Draft, draftOf, type World } from "../../../../core/engine/index.ts";
import { Refusal } from "../../../../core/rules/index.ts";
import { chantRef } from "../../rules/scores.ts";
import { resistanceDifficulty } from "../../rules/chant.ts";
import { type LossActor, MAJOR_ACTOR } from "../actor.ts";
import { type AssembledDeclaration, assembleDeclaration } from "./declaration.ts";
import type { ChantEffect } from "../items.ts";
import type { TestContext, TestValues } from "../test-context.ts";
import { CASTING, type CastingData } from "../types.ts";

export interface CastingContext extends TestContext {
  cost: number;
  chantEffect: ChantEffect;
}

export function isCasting(context: TestContext): context is CastingContext {
  return context.role === "casting";
}

/** `difficulty` is the GM's or a macro's, in place of the item's. */
export function castingContext(actor: LossActor, item: ChantEffect, difficulty = item.difficulty): CastingContext {
  if (!MAJOR_ACTOR.is(actor)) throw new Refusal("LOSS.refuse.minionChant");
  return {
    role: "casting",
    title: item.name,
    start: { score: chantRef(item.domain, item.chantSkill), difficulty },
    cost: item.initiativeCost,
    item: item.id,
    dealsDamage: item.workings.some(({ impact }) => impact === "damage"),
    chantEffect: item,
  };
}

/** Its level is the raises that it would earn: those declared, and the free ones kept as effects. */
export function castingData(
  { cost, chantEffect }: CastingContext,
  { data, scales }: AssembledDeclaration,
): CastingData {
  const power = castPower(chantEffect, data.raises + data.asEffect);
  for (const { working } of power) working.difficulty ??= resistanceDifficulty(data.raises);
  return { ...data, cost, scale: scales.from, power };
}

export function assembleCasting(
  world: World,
  actor: LossActor,
  context: CastingContext,
  values: TestValues,
  targets: readonly ActorRef[],
): Draft {
  const assembled = assembleDeclaration(world, actor, context, values, targets);
  return draftOf(CASTING, castingData(context, assembled), { targets: assembled.foes });
}
