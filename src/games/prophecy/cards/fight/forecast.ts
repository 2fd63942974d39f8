import {
  type ActorRef,
  displayText,
  type Forecast,
  percent,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { sumOf } from "../../../../core/rules/index.ts";
import { ACTOR, type ProphecyActor } from "../actor.ts";
import { damageBonuses } from "../assemble/combat.ts";
import { testOf } from "../base-test.ts";
import { woundLabel, zoneLabel } from "../labels.ts";
import { whyNoDodge } from "./turns.ts";
import type { AttackData } from "../types.ts";
import { armourAgainst } from "../../rules/arms.ts";
import { type Zone, ZONES } from "../../rules/combat.ts";
import { type Defender, forecast, likeliestWound } from "../../rules/forecast.ts";
import { HOUSE } from "../../rules/house.ts";
import { bestDefenceOdds } from "./best-defence.ts";

function defenderOf(world: World, target: ProphecyActor, { isShot, armourEffect }: AttackData): Defender {
  const isHelpless = target.incapacity() !== undefined || whyNoDodge(world, target.uuid) !== undefined;
  return {
    dodge: isHelpless ? 0 : bestDefenceOdds(world, target, isShot),
    armour: armourAgainst(armourEffect, target.armour.value),
    wounds: target.wounds,
    boxes: target.boxes,
  };
}

function forecastIn(world: World, attack: AttackData, defender: Defender, zone: Zone): Omit<Forecast, "label"> {
  const blow = { test: testOf(attack), formula: attack.damage, strength: attack.strength, zone };
  const result = forecast(blow, defender, world.house(HOUSE));
  const likely = likeliestWound(result);
  if (!likely) return { hit: result.hit, wound: t("PROPHECY.attack.outOfReach") };
  const words = { wound: woundLabel(likely.wound ?? "none"), odds: percent(likely.odds) };
  return { hit: result.hit, wound: t("PROPHECY.attack.likely", words) };
}

/** Against one target, a forecast for each zone. Against several, one for each of them, in the zone declared. */
export function attackForecasts(
  world: World,
  viewer: Viewer,
  attacker: ProphecyActor,
  declared: AttackData,
  targets: ActorRef[],
): Forecast[] {
  if (declared.unknown) return [];
  const bonus = declared.damage.bonus + sumOf(damageBonuses(world, attacker.uuid, declared).parts);
  const attack = { ...declared, damage: { ...declared.damage, bonus } };
  return targets.flatMap(({ uuid, name }): Forecast[] => {
    const target = ACTOR.find(world, uuid);
    if (!target || !viewer.seesScores(uuid)) return [];
    const defender = defenderOf(world, target, attack);
    if (targets.length > 1) return [{ label: displayText(name), ...forecastIn(world, attack, defender, attack.zone) }];
    return ZONES.map((zone) => ({
      label: t(zoneLabel(zone)),
      ...forecastIn(world, attack, defender, zone),
      isAlternative: zone !== attack.zone,
    }));
  });
}
