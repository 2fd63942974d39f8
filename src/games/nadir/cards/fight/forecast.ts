/** What an attack that is still to be rolled may come to. */
import { type ActorRef, displayText, type Forecast, t, type World } from "../../../../core/engine/index.ts";
import { hitOdds, levelsDealt } from "../../rules/defence.ts";
import type { Test } from "../../rules/test.ts";
import { ACTOR, type NadirActor } from "../actor.ts";
import { assembleRoll, NOTHING_DECLARED } from "../assemble/test.ts";
import { againstBase, declaredBase } from "./blows.ts";
import { testOf } from "../roll-data.ts";
import { dodgeThreshold, parryingWeapons, weaponThreshold } from "../thresholds.ts";
import type { AttackData } from "../types.ts";
import { wouldSuccumb } from "./wounding.ts";

/** Its parries and its dodge roll the same dice, so the lowest threshold is the best against any margin. */
function bestDefence(world: World, target: NadirActor): Test {
  const parries = parryingWeapons(target).map((weapon) => weaponThreshold(world, target, weapon, "parry"));
  return [...parries, dodgeThreshold(target)]
    .map((threshold) => testOf(assembleRoll(world, target, threshold, NOTHING_DECLARED)))
    .reduce((best, test) => (test.score < best.score ? test : best));
}

export function woundText(target: NadirActor, damage: number, ignoresArmour = false): string {
  const count = levelsDealt(damage, ignoresArmour ? 0 : target.protection);
  if (count === 0 && damage > 0) return t("NADIR.dialog.absorbed");
  const levels = t("NADIR.wounds.levels", { count });
  return wouldSuccumb(target, count) ? t("NADIR.dialog.fatal", { levels }) : levels;
}

export function attackForecasts(world: World, attack: AttackData, targets: readonly ActorRef[]): Forecast[] {
  return targets.flatMap(({ uuid, name }) => {
    const target = ACTOR.find(world, uuid);
    if (!target) return [];
    const passiveBase = declaredBase(attack, uuid);
    const defence = passiveBase === undefined ? bestDefence(world, target) : null;
    const hit = hitOdds(testOf(againstBase(attack, passiveBase)), defence, attack.defence);
    return [{ label: displayText(name), hit, wound: woundText(target, attack.damage) }];
  });
}
