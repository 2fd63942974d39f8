/** Lets powers and effects name gauges as they do the game's own pools. */
import type { EffectRules } from "../active-effects/rules.ts";
import type { EffectSpec } from "../active-effects/spec.ts";
import type { NamedScore } from "../actors/actor.ts";
import type { PowerRules } from "../powers/rules.ts";
import { t } from "../text.ts";
import { distinctGauges, type Gauge, gaugePath, isGaugePath } from "./gauge.ts";

/** The paths of the gauges that pay for these workings, or whose maximum these effects move. */
export function gaugePathsIn(effects: readonly EffectSpec[], workings: readonly { pool: string }[] = []): string[] {
  const refs = effects.flatMap(({ modifiers }) => modifiers.map(({ ref }) => ref));
  return [...refs, ...workings.map(({ pool }) => pool)].filter(isGaugePath);
}

/** One that was removed says so, since an item or the log may still name it. */
export function gaugeNames(gauges: readonly Gauge[]): NamedScore[] {
  return distinctGauges(gauges).map((gauge) => ({
    ref: gaugePath(gauge),
    label: gauge.isRemoved ? t("QUATUOR.gauge.removedName", { name: gauge.name }) : gauge.name,
  }));
}

export function effectsWithGauges(rules: EffectRules, gauges: readonly NamedScore[]): EffectRules {
  return { ...rules, maxima: [...rules.maxima, ...gauges] };
}

export function powersWithGauges(rules: PowerRules, gauges: readonly NamedScore[]): PowerRules {
  return { ...rules, pools: [...rules.pools, ...gauges], effects: effectsWithGauges(rules.effects, gauges) };
}
