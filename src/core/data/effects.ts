import { nativeChangesIn, plainStatusIn, wasGiven } from "../engine/active-effects/source.ts";
import { type EffectState, effectState } from "../engine/active-effects/state.ts";
import type { DocumentSource } from "../engine/actors/changes.ts";
import { entryText } from "../engine/pack-texts.ts";

export function sourceOf(effect: ActiveEffect): DocumentSource {
  return effect._source as unknown as DocumentSource;
}

/** A status of the token's menu, which is shown as a condition and not as an effect. */
export function isPlainStatus(effect: ActiveEffect): boolean {
  const source = sourceOf(effect);
  return plainStatusIn(source) !== undefined && nativeChangesIn(source).length === 0;
}

export function ownEffectsOf(actor: Actor): EffectState[] {
  return actor.effects
    .filter((effect) => !isPlainStatus(effect))
    .map((effect) => effectState(sourceOf(effect), undefined, effect.isSuppressed))
    .map((effect) => (wasGiven(effect.source) ? { ...effect, label: entryText(actor.type, effect.label) } : effect));
}
