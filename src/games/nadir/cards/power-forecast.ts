import { type ActorRef, type CastPower, displayText, type Forecast, type World } from "../../../core/engine/index.ts";
import { ACTOR, type NadirActor } from "./actor.ts";
import { assembleRoll, NOTHING_DECLARED } from "./assemble/test.ts";
import { woundText } from "./fight/forecast.ts";
import { oddsOf } from "./roll-data.ts";
import { namedThreshold } from "./thresholds.ts";
import type { PowerData } from "./types.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";

function outcomeText(target: NadirActor, { working, effects }: CastPower): string {
  const names = effects.map(({ name }) => displayText(name));
  const wound = working.impact === "damage" ? [woundText(target, working.amount.base, working.ignoresArmour)] : [];
  return [...wound, ...names].join(", ");
}

/** The chance that a power works and is not resisted. A target who lacks the skill that resists it gets none. */
export function powerForecasts(world: World, data: PowerData, targets: readonly ActorRef[]): Forecast[] {
  const [power] = data.power;
  if (!power?.working.resistance) return [];
  const { resistance, difficulty } = power.working;
  const values = { ...NOTHING_DECLARED, difficulty: difficulty ?? USUAL_DIFFICULTY };
  return targets.flatMap(({ uuid, name }) => {
    const target = ACTOR.find(world, uuid);
    const threshold = target && namedThreshold(target, resistance);
    if (!threshold) return [];
    const resists = target.incapacity() ? 0 : oddsOf(assembleRoll(world, target, threshold, values));
    return { label: displayText(name), hit: oddsOf(data) * (1 - resists), wound: outcomeText(target, power) };
  });
}
