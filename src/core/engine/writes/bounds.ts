import { boundsOf, fieldAt } from "../../rules/fields.ts";
import { sumOf } from "../../rules/sum.ts";
import { effectParts } from "../active-effects/bonuses.ts";
import type { EffectState } from "../active-effects/state.ts";
import { type ActorState, type EditedAt, itemOf } from "../actors/actor.ts";
import type { Location } from "../actors/changes.ts";

export interface Bounds {
  min: number;
  max: number;
  /** What a refusal calls the number. */
  name: string;
}

/** The bounds of a number once an edit is stored. The edit may move the score that they follow, or end an effect. */
export function boundsAfter(
  actor: ActorState,
  { path, item: itemId }: Location,
  editedAt: EditedAt,
  effects: readonly EffectState[],
): Bounds {
  const item = itemId ? itemOf(actor, itemId) : undefined;
  const field = fieldAt((item ?? actor).rootField, path);
  const { min, max } = boundsOf(field);
  const pool = itemId ? undefined : actor.pools().find((candidate) => candidate.path === path);
  if (!pool) return { min, max, name: item?.name ?? field?.label ?? actor.name };

  const gain = sumOf(effectParts({ effects }, "maximum", path)) - sumOf(effectParts(actor, "maximum", path));
  const ceiling = (actor.maximaAfter(editedAt, effects)[path] ?? pool.max ?? max) + gain;
  return { min: Math.max(pool.min ?? 0, min), max: Math.min(Math.max(ceiling, 0), max), name: pool.label };
}
