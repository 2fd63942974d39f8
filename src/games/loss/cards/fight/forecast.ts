/** What the dialog of an attack or a casting foresees for each target. */
import {
  actorRef,
  type ActorRef,
  type CastPower,
  displayText,
  type Forecast,
  grown,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { LIMITS, sumOf } from "../../../../core/rules/index.ts";
import { type Blow, defenceAgainst } from "../../rules/attack.ts";
import { damageForecast, dieNeededFor, hitOdds } from "../../rules/forecast.ts";
import { HOUSE } from "../../rules/house.ts";
import { type Test } from "../../rules/test.ts";
import { ACTOR, type LossActor, MINION } from "../actor.ts";
import { assembleDeclaration, initialValues } from "../assemble/declaration.ts";
import { defenceContext } from "../assemble/defence.ts";
import { resistanceContext } from "../assemble/resistance.ts";
import { testOf } from "../declaration.ts";
import { woundLabel } from "../labels.ts";
import { whyNoDefence } from "./points.ts";
import type { TestContext } from "../test-context.ts";
import { type AttackData, type CastingData, DEFENCES } from "../types.ts";
import { woundResultOf } from "./wounds.ts";

const NO_MARGIN = { total: 0, target: 0 };

/** A test as its dialog would start. */
function usualTest(world: World, actor: LossActor, context: TestContext): Test {
  return testOf(assembleDeclaration(world, actor, context, initialValues(actor, context, {}), []).data);
}

/** The defence with the best odds. Undefined when the target has none. */
function bestDefence(world: World, attacker: ActorRef, attack: AttackData, target: LossActor): Test | undefined {
  if (attack.unaware || target.incapacity()) return undefined;
  const { ranged } = attack;
  const terms = defenceAgainst(attack, NO_MARGIN, world.house(HOUSE).defence);
  const allowed = DEFENCES.filter((defence) => !whyNoDefence(world, target, defence, ranged));
  const tests = allowed.map((defence) =>
    usualTest(world, target, defenceContext(target, { ...terms, defence, attacker, ranged })),
  );
  return tests.toSorted((a, b) => dieNeededFor(a) - dieNeededFor(b))[0];
}

/** Before any effect: the raises of a hit are yet to be spent. */
function likelyWound(attacker: LossActor, attack: AttackData, target: LossActor): string {
  const hasRaise = attack.raises + attack.asEffect > 0;
  if (hasRaise && attacker.isCharacter && MINION.is(target)) return t(woundLabel("out"));
  const armour = Math.max(0, target.armour.value);
  return woundText({ weapon: sumOf(attack.damage), armour, from: attack.scale, to: target.scale }, attack.dice, target);
}

function woundText(blow: Blow, dice: number, target: LossActor): string {
  const { least, most, likeliest } = damageForecast(blow, dice, (taken) => woundResultOf(target, taken));
  if (most === 0) return t("LOSS.forecast.harmless");
  const amount = least === most ? t("LOSS.forecast.fixed", { count: most }) : t("LOSS.forecast.range", { least, most });
  return likeliest ? `${amount} · ${t(woundLabel(likeliest))}` : amount;
}

/** One for each target whose scores the viewer may know. */
export function attackForecasts(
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

function powerWound({ scale }: CastingData, { working, level }: CastPower, target: LossActor): string {
  if (working.impact !== "damage") return "";
  const armour = working.ignoresArmour ? 0 : Math.max(0, target.armour.value);
  const blow = { weapon: grown(working.amount, level ?? 0), armour, from: scale, to: target.scale };
  return woundText(blow, Math.min(grown(working.dice, level ?? 0), LIMITS.dice), target);
}

/** The same for a power that is resisted or that harms. */
export function castingForecasts(
  world: World,
  viewer: Viewer,
  caster: LossActor,
  casting: CastingData,
  targets: readonly ActorRef[],
): Forecast[] {
  const [power] = casting.power;
  if (!power || (!power.working.resistance && power.working.impact !== "damage")) return [];
  const { resistance: ref, difficulty: base, moreDifficulty } = power.working;
  const difficulty = (base ?? 0) + moreDifficulty * (power.level ?? 0);
  return targets.flatMap(({ uuid, name }) => {
    const target = ACTOR.find(world, uuid);
    if (!target || uuid === caster.uuid || !viewer.seesScores(uuid)) return [];
    const mayResist = ref !== "" && !target.incapacity();
    const context = mayResist ? resistanceContext(target, { ref, difficulty }, actorRef(world, caster)) : undefined;
    // The Trait of a Talent that the target lacks is not known until the compendium is read.
    if (context?.missing) return [];
    const hit = hitOdds(testOf(casting), context && usualTest(world, target, context), "success");
    return [{ label: displayText(name), hit, wound: powerWound(casting, power, target) }];
  });
}
