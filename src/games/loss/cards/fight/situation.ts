/** The raises that come from where and how the fighters stand: circumstances and range. */
import type { ActorRef, World } from "../../../../core/engine/index.ts";
import type { Part } from "../../../../core/rules/index.ts";
import {
  type Circumstance,
  CIRCUMSTANCES,
  countedCircumstances,
  metresApart,
  rangeAt,
  type RangeBand,
} from "../../rules/circumstances.ts";
import { HOUSE } from "../../rules/house.ts";
import { isBlinded } from "../../rules/statuses.ts";
import { ACTOR, type LossActor } from "../actor.ts";
import { circumstanceLabel } from "../labels.ts";
import { isCombat, type TestContext, type TestValues } from "../test-context.ts";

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
  if (isBlinded(actor.statuses)) given.push("darkness");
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

/** What being held imposes on an attack or a defence. */
export function holdRaises(world: World, actor: LossActor, { role }: TestContext): Part[] {
  if (!isCombat(role) || !actor.statuses.has("grabbed")) return [];
  return [{ label: "LOSS.status.grabbed", value: world.house(HOUSE).grabbedRaises }];
}
