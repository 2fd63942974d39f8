/** The raises that come from where and how the fighters stand: circumstances and range. */
import type { ActorRef, World } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import {
  type Circumstance,
  CIRCUMSTANCES,
  countedCircumstances,
  metresApart,
  rangeAt,
  type RangeBand,
} from "../rules/circumstances.ts";
import { ACTOR, type LossActor } from "./actor.ts";
import { circumstanceLabel } from "./labels.ts";
import { isCombat, type TestContext, type TestValues } from "./test-context.ts";

export interface Situation {
  /** The circumstances that status effects already bring. */
  given: Circumstance[];
  /** Those that count, given or ticked. */
  circumstances: Circumstance[];
  /** Metres to the farthest target of a shot, when tokens tell. */
  measured: number | undefined;
  range: RangeBand | undefined;
}

function givenCircumstances(
  world: World,
  actor: LossActor,
  context: TestContext,
  foes: readonly ActorRef[],
): Circumstance[] {
  if (!isCombat(context.role)) return [];
  const given: Circumstance[] = [];
  // "blind" is Foundry's own status effect, which stays in the token menu.
  if (actor.statuses.has("blinded") || actor.statuses.has("blind")) given.push("darkness");
  if (actor.statuses.has("prone")) given.push("prone");
  if (context.role !== "attack" || foes.length === 0) return given;

  const allFoesAre = (status: string): boolean =>
    foes.every(({ uuid }) => ACTOR.find(world, uuid)?.statuses.has(status));
  if (allFoesAre("prone")) given.push("targetProne");
  if (allFoesAre("surprised")) given.push("surprise");
  return given;
}

function metresToFarthest(world: World, actor: LossActor, foes: readonly ActorRef[]): number | undefined {
  const distances = foes.flatMap(({ uuid }) => world.distance(actor.uuid, uuid) ?? []);
  return distances.length > 0 ? Math.max(...distances.map(metresApart)) : undefined;
}

export function situationOf(
  world: World,
  actor: LossActor,
  context: TestContext,
  values: TestValues,
  foes: readonly ActorRef[],
): Situation {
  const given = givenCircumstances(world, actor, context, foes);
  const circumstances = countedCircumstances([...given, ...values.circumstances]);
  if (!context.ranged) return { given, circumstances, measured: undefined, range: undefined };
  const measured = metresToFarthest(world, actor, foes);
  const metres = values.metres ?? measured;
  return { given, circumstances, measured, range: metres === undefined ? undefined : rangeAt(metres) };
}

/** Free raises count up and imposed ones down, so that one list holds both. */
export function situationRaises({ circumstances, range }: Situation): Part[] {
  return [
    ...circumstances.map((id) => ({ label: circumstanceLabel(id), value: CIRCUMSTANCES[id] })),
    { label: "LOSS.dialog.range", value: range ? range.free - range.imposed : 0 },
  ];
}
