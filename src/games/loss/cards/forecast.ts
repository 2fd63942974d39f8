/** What the attack dialog foresees for each target. */
import {
  type ActorRef,
  actorRef,
  displayText,
  type Forecast,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import { defenceAgainst } from "../rules/attack.ts";
import { damageForecast, dieNeededFor, hitOdds } from "../rules/forecast.ts";
import { HOUSE } from "../rules/house.ts";
import type { Test } from "../rules/test.ts";
import { ACTOR, type LossActor, MINION } from "./actor.ts";
import { assembleDeclaration, initialValues } from "./assemble-declaration.ts";
import { defenceContext } from "./assemble-defence.ts";
import { testOf } from "./declaration.ts";
import { woundLabel } from "./labels.ts";
import { whyNoDefence } from "./points.ts";
import { type AttackData, DEFENCES } from "./types.ts";
import { woundResultOf } from "./wounds.ts";

const NO_MARGIN = { total: 0, target: 0 };

/** The defence with the best odds, as its dialog would start. Undefined when the target has none. */
function bestDefence(world: World, attacker: ActorRef, attack: AttackData, target: LossActor): Test | undefined {
  if (attack.unaware || target.incapacity()) return undefined;
  const { ranged } = attack;
  const terms = defenceAgainst(attack, NO_MARGIN, world.house(HOUSE).defence);
  const allowed = DEFENCES.filter((defence) => !whyNoDefence(world, target, defence, ranged));
  const tests = allowed.map((defence) => {
    const context = defenceContext(target, { ...terms, defence, attacker, ranged });
    return testOf(assembleDeclaration(world, target, context, initialValues(target, context, {}), []).data);
  });
  return tests.toSorted((a, b) => dieNeededFor(a) - dieNeededFor(b))[0];
}

/** Before any effect: the raises of a hit are yet to be spent. */
function likelyWound(attacker: LossActor, attack: AttackData, target: LossActor): string {
  const hasRaise = attack.raises + attack.asEffect > 0;
  if (hasRaise && attacker.isCharacter && MINION.is(target)) return t(woundLabel("out"));
  const armour = Math.max(0, target.armour.value);
  const blow = { weapon: sumOf(attack.damage), armour, from: attack.scale, to: target.scale };
  const { least, most, likeliest } = damageForecast(blow, attack.dice, (taken) => woundResultOf(target, taken));
  if (most === 0) return t("LOSS.forecast.harmless");
  const amount = least === most ? t("LOSS.forecast.fixed", { count: most }) : t("LOSS.forecast.range", { least, most });
  return likeliest ? `${amount} · ${t(woundLabel(likeliest))}` : amount;
}

/** One for each target whose scores the viewer may know. */
export function forecastsOf(
  world: World,
  viewer: Viewer,
  attacker: LossActor,
  attack: AttackData,
  targets: readonly ActorRef[],
): Forecast[] {
  return targets.flatMap(({ uuid, name }) => {
    const target = ACTOR.find(world, uuid);
    if (!target || !viewer.seesScores(uuid)) return [];
    const defence = bestDefence(world, actorRef(world, attacker), attack, target);
    const hit = hitOdds(testOf(attack), defence, world.house(HOUSE).defence);
    return [{ label: displayText(name), hit, wound: likelyWound(attacker, attack, target) }];
  });
}
