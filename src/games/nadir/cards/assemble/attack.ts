import { type ActorRef, bonusesFor, nextShot, type RollSubject, type World } from "../../../../core/engine/index.ts";
import { clamp, LIMITS, Refusal, refuseIf, sumOf } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { ACTOR, type NadirActor } from "../actor.ts";
import { assembleRoll, type RollValues } from "./test.ts";
import type { Weapon } from "../items.ts";
import { playedAction, roundStateOf, whyNoDefence, whyNotPlayed } from "../fight/round-state.ts";
import { weaponThreshold } from "../thresholds.ts";
import type { AttackData, PassiveTarget } from "../types.ts";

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

export function damageSubject({ id }: Weapon): RollSubject {
  return { kind: "damage", item: id };
}

export function assembleAttack(
  world: World,
  actor: NadirActor,
  weapon: Weapon,
  values: AttackValues,
  targets: readonly ActorRef[],
): AttackData {
  const played = playedAction(roundStateOf(world, actor.uuid), "attack", values.overlap);
  refuseIf(whyNotPlayed(world, actor.uuid, played));
  if (values.surprise && targets.length === 0) throw new Refusal("NADIR.refuse.surpriseTarget");
  const passive = passiveTargets(world, targets, values.surprise);
  const threshold = weaponThreshold(world, actor, weapon, "attack");
  // When no target reacts the attacker's Traits play no part, so the roll uses up no effect on them.
  const usesTraits = passive.length === 0 || passive.length < targets.length;
  const subject = usesTraits ? threshold.subject : { ...threshold.subject, scores: [] };
  const damageBonuses = bonusesFor(actor, damageSubject(weapon), values.effects);
  return {
    ...assembleRoll(world, actor, { ...threshold, subject }, values),
    ...played,
    weaponId: weapon.id,
    ammo: nextShot(actor, weapon),
    damage: clamp(values.damage + sumOf(damageBonuses.parts), 0, LIMITS.score),
    damageBonuses,
    surprise: values.surprise,
    defence: world.house(HOUSE).defence,
    passive,
  };
}
