/** What the attack dialog foretells of each target whose scores are not the GM's secret. */
import {
  type ActorRef,
  type Client,
  type Forecast,
  noBonuses,
  type Preview,
  t,
  type World,
} from "../../../../core/engine/index.ts";
import { ACTOR, type ChiaroscuroActor } from "../actor.ts";
import { declaredParts } from "../aspect.ts";
import { assembleDamage } from "../assemble/combat.ts";
import { defencesOf } from "./best-defence.ts";
import { armourOf, blowOf } from "./damage.ts";
import { stateLabel } from "../labels.ts";
import { testOf } from "../test.ts";
import type { AttackData } from "../types.ts";
import type { Blow } from "../../rules/combat.ts";
import { oddsThroughDefences, woundForecast } from "../../rules/forecast.ts";
import { HOUSE } from "../../rules/house.ts";
import { odds, type Test } from "../../rules/test.ts";

function oddsAgainst(world: World, attack: Test, foe: ChiaroscuroActor): number {
  if (attack.difficulty !== null) return odds(attack);
  const defences = foe.incapacity() ? [] : defencesOf(foe).map(({ test }) => test);
  return oddsThroughDefences(attack, defences, world.house(HOUSE));
}

function woundText(blow: Blow, foe: ChiaroscuroActor): string {
  const blowOnFoe = { ...blow, protection: armourOf(foe) };
  const { least, most, likeliest } = woundForecast(blowOnFoe, Math.floor(foe.health.value));
  if (most === 0) return t("CHIAROSCURO.attack.harmless");
  const loss = t("CHIAROSCURO.attack.loss", { least, most });
  return likeliest === foe.state ? loss : `${loss} · ${t(stateLabel(likeliest))}`;
}

/** The damage that would follow, without the effects that the attack uses up. */
function blowAfter(world: World, actor: ChiaroscuroActor, attack: AttackData): Blow {
  const damage = assembleDamage(world, actor, { name: attack.title, ...attack.weapon });
  const gone = actor.effects.filter(({ id }) => attack.bonuses.used.includes(id)).map(({ label }) => label);
  const parts = declaredParts(damage).filter(({ label }) => !gone.includes(label));
  return blowOf({ ...damage, parts, bonuses: noBonuses() });
}

export function attackForecasts(
  { world, viewer }: Client,
  actor: ChiaroscuroActor,
  attack: AttackData,
  targets: readonly ActorRef[],
): Preview {
  const blow = blowAfter(world, actor, attack);
  const known = targets.flatMap(({ uuid, name }) => {
    const foe = ACTOR.find(world, uuid);
    return foe && viewer.seesScores(uuid) ? [{ foe, name }] : [];
  });
  const forecasts = known.map(({ foe, name }): Forecast => ({
    label: name,
    hit: oddsAgainst(world, testOf(attack), foe),
    wound: woundText(blow, foe),
  }));
  const [lone] = known;
  if (!lone || targets.length > 1 || attack.difficulty !== null) return { forecasts };
  const withAspect = oddsAgainst(world, testOf(attack, true), lone.foe);
  return {
    forecasts,
    odds: forecasts[0]?.hit,
    ladder: [{ label: t("CHIAROSCURO.aspect.withPoint"), odds: withAspect }],
  };
}
