/** An effect in words. */
import type { NamedScore } from "../actors/actor.ts";
import { isGaugePath } from "../gauges/gauge.ts";
import { displayText, numeral, signed, t } from "../text.ts";
import type { EffectRules } from "./rules.ts";
import type { NativeChange } from "./source.ts";
import type { EffectSpec, Modifier } from "./spec.ts";

/** The names that an effect's references stand for. */
export interface Vocabulary {
  rules: EffectRules | undefined;
  /** A key of `lang/` or text, for a link to a skill. */
  skillName(ref: string): string;
  /** A key of `lang/` for what a power grows with, such as "per NR". */
  perLevel?: string | undefined;
}

const NATIVE_TYPES = ["add", "subtract", "multiply", "override", "upgrade", "downgrade"];

export function labelIn(named: readonly NamedScore[] | undefined, ref: string): string {
  return named?.find((each) => each.ref === ref)?.label ?? (isGaugePath(ref) ? "QUATUOR.gauge.unknown" : ref);
}

function subjectOf({ rules, ...words }: Vocabulary, { kind, ref }: Modifier): string {
  switch (kind) {
    case "score":
      return labelIn(rules?.scores, ref);
    case "skill":
      return words.skillName(ref);
    case "tests":
      return ref ? labelIn(rules?.families, ref) : "QUATUOR.effects.allTests";
    case "maximum":
      return t("QUATUOR.effects.maximumOf", { name: labelIn(rules?.maxima, ref) });
    case "condition":
      return labelIn(rules?.conditions, ref);
    default:
      return rules?.labels[kind] ?? `QUATUOR.effects.kind.${kind}`;
  }
}

/** "3 (+1 per NR)" */
export function withGrowth(base: string, more: number, perLevel: string | undefined): string {
  return more === 0 || !perLevel ? base : t("QUATUOR.effects.growing", { base, more: signed(more), per: perLevel });
}

function modifierText(vocabulary: Vocabulary, modifier: Modifier): string {
  const { kind, amount, more } = modifier;
  const name = displayText(subjectOf(vocabulary, modifier));
  if (kind === "condition") return name;
  const isEachRound = kind === "harm" || kind === "healing";
  const value = withGrowth(isEachRound ? numeral(amount) : signed(amount), more, vocabulary.perLevel);
  return isEachRound ? t("QUATUOR.effects.eachRound", { name, value }) : `${name}\u00a0${value}`;
}

/** Says how the value is changed, since only one of Foundry's ways is an addition. */
export function nativeChangeText(names: readonly NamedScore[], { key, type, value }: NativeChange): string {
  const name = names.find(({ ref }) => `system.${ref}` === key)?.label ?? key;
  const amount = value.trim() === "" ? NaN : Number(value);
  if (Number.isFinite(amount) && (type === "add" || type === "subtract")) {
    return `${displayText(name)}\u00a0${signed(type === "add" ? amount : -amount)}`;
  }
  const shown = Number.isFinite(amount) ? numeral(amount) : value;
  return t(`QUATUOR.effects.native.${NATIVE_TYPES.includes(type) ? type : "custom"}`, { name, value: shown });
}

/** Blank for an effect that never ends. */
export function endingText({ rules, perLevel }: Vocabulary, spec: EffectSpec, rounds = spec.rounds): string {
  switch (spec.ends) {
    case "never":
      return "";
    case "rounds":
      return withGrowth(t("QUATUOR.effects.rounds", { count: rounds }), spec.moreRounds, perLevel);
    case "roll":
      return t("QUATUOR.effects.ends.roll");
    case "clock":
      return displayText(rules?.periods.find(({ id }) => id === spec.period)?.label ?? "");
  }
}

/** "Protection +2 · Agilité −1 · 3 rounds" */
export function effectText(vocabulary: Vocabulary, spec: EffectSpec, rounds = spec.rounds): string {
  const modifiers = spec.modifiers.map((modifier) => modifierText(vocabulary, modifier));
  return [...modifiers, endingText(vocabulary, spec, rounds)].filter(Boolean).join(" · ");
}
