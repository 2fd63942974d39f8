import type { NamedScore } from "../actors/actor.ts";
import type { EffectSpec, Modifier } from "./spec.ts";

/** A span of time that some of the GM's clock buttons end. */
export interface Period {
  id: string;
  /** A key of `lang/`, such as "until the end of the Scène". */
  label: string;
  /** The ids of the clock buttons that end it. */
  endedBy: readonly string[];
}

/** What effects can touch in one game, and its words for them. All labels are keys of `lang/`. */
export interface EffectRules {
  /** Stored numbers, by path. */
  scores: readonly NamedScore[];
  /** Families of tests, by the ids that a `RollSubject` gives. */
  families: readonly NamedScore[];
  /** The pools whose maximum adds `effectParts("maximum", path)`, by path. */
  maxima: readonly NamedScore[];
  /** The statuses that do not follow from the scores. */
  conditions: readonly NamedScore[];
  periods: readonly Period[];
  /** The game's own words for these kinds. `harm` and `healing` say what they are counted in. */
  labels: Record<"protection" | "initiative" | "damage" | "harm" | "healing", string>;
  /** For a score, a skill, tests or initiative. By default a higher number is better. */
  isLowerBetter?(modifier: Modifier): boolean;
}

export type Leaning = "helps" | "hurts" | "mixed";

/** A condition counts as a harm, so that nobody gets one without a click. */
export function helps(rules: EffectRules | undefined, modifier: Modifier): boolean {
  const { kind, amount, more } = modifier;
  if (kind === "harm" || kind === "condition") return false;
  const isReversed = ["score", "skill", "tests", "initiative"].includes(kind) && rules?.isLowerBetter?.(modifier);
  return isReversed ? amount <= 0 && more <= 0 : amount >= 0 && more >= 0;
}

/** One that only serves as a reminder does no harm. */
export function mayHurt(rules: EffectRules, { modifiers }: Pick<EffectSpec, "modifiers">): boolean {
  return modifiers.some((modifier) => !helps(rules, modifier));
}

export function leaningOf(rules: EffectRules | undefined, modifiers: readonly Modifier[]): Leaning {
  const helpful = modifiers.filter((modifier) => helps(rules, modifier));
  if (modifiers.length === 0) return "mixed";
  if (helpful.length === modifiers.length) return "helps";
  return helpful.length === 0 ? "hurts" : "mixed";
}
