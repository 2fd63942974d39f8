import type { ActorRef, World } from "../../../core/engine/index.ts";
import { Refusal, refuseIf } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { ACTOR, type NadirActor } from "./actor.ts";
import { assembleRoll, type RollValues } from "./assemble-test.ts";
import type { Weapon } from "./items.ts";
import { roundStateOf, whyNoAttack, whyNoDefence } from "./round-state.ts";
import { weaponThreshold } from "./thresholds.ts";
import type { AttackData, PassiveTarget } from "./types.ts";

export interface AttackValues extends RollValues {
  damage: number;
  /** No target reacts. */
  surprise: boolean;
  /** The Argyle lets it share another action, so it costs none. */
  overlap: boolean;
}

export function passiveTargets(world: World, targets: readonly ActorRef[], surprise: boolean): PassiveTarget[] {
  return targets
    .flatMap(({ uuid }) => ACTOR.find(world, uuid) ?? [])
    .filter((target) => surprise || whyNoDefence(world, target) !== null)
    .map(({ uuid, passive }) => ({ uuid, base: passive.value }));
}

export function assembleAttack(
  world: World,
  actor: NadirActor,
  weapon: Weapon,
  values: AttackValues,
  targets: readonly ActorRef[],
): AttackData {
  const state = roundStateOf(world, actor.uuid);
  const played = {
    cost: state && !values.overlap ? state.costOf("attack") : 0,
    overlaps: state !== undefined && values.overlap,
    rank: state?.rank ?? null,
  };
  refuseIf(whyNoAttack(world, actor.uuid, played));
  if (values.surprise && targets.length === 0) throw new Refusal("NADIR.refuse.surpriseTarget");
  return {
    ...assembleRoll(world, actor, weaponThreshold(world, actor, weapon), values),
    ...played,
    weaponId: weapon.id,
    damage: values.damage,
    surprise: values.surprise,
    defence: world.house(HOUSE).defence,
    passive: passiveTargets(world, targets, values.surprise),
  };
}
