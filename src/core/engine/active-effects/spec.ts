/** What an Active Effect does, as the table declares it. */
import { choice, count, type Field, group, integer, list, type Schema, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { clamp } from "../../rules/sum.ts";

/** `harm` and `healing` come at the end of each round. */
export const MODIFIER_KINDS = [
  "score",
  "skill",
  "tests",
  "protection",
  "initiative",
  "damage",
  "maximum",
  "harm",
  "healing",
  "condition",
] as const;
export type ModifierKind = (typeof MODIFIER_KINDS)[number];

export interface Modifier {
  kind: ModifierKind;
  /** The path of a score or a pool, a link to a skill, a family of tests (blank for all), or a status. */
  ref: string;
  /** In the game's own terms, so a bonus is negative where lower is better. */
  amount: number;
  /** Added for each level of the power that gives it. */
  more: number;
}

/**
 * When an item's effect holds: always, while the item is worn or in hand, on the rolls made with it, on a roll for
 * which it is ticked, or only on whoever the item gives it to.
 */
export const OCCASIONS = ["always", "equipped", "wielded", "ticked", "given"] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** `roll` is the next roll that it touches. */
const ENDINGS = ["never", "rounds", "roll", "clock"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface EffectSpec {
  /** Blank on an item's effect that goes by the item's name. */
  name: string;
  modifiers: Modifier[];
  occasion: Occasion;
  /** For an effect that a power gives: at that degree only, or with 0 at all of them. */
  degree: number;
  ends: Ending;
  rounds: number;
  moreRounds: number;
  /** The id of one of the game's `periods`. */
  period: string;
}

export const EFFECT_SCHEMA: Schema<EffectSpec> = {
  name: text("", LIMITS.name),
  modifiers: list(group<Modifier>({ kind: choice(MODIFIER_KINDS), ref: text(), amount: integer(), more: integer() })),
  occasion: choice(OCCASIONS),
  degree: count(),
  ends: choice(ENDINGS),
  rounds: count(1),
  moreRounds: count(),
  period: text(),
};

export const EFFECT: Field<EffectSpec> = group(EFFECT_SCHEMA);

/** The kinds that are added to a roll as it is made, and so can depend on that roll. */
export const ROLL_KINDS: readonly ModifierKind[] = ["skill", "tests", "initiative", "damage"];

export function atLevel(base: number, more: number, level: number): number {
  return clamp(base + more * level, -LIMITS.score, LIMITS.score);
}

/** The effect that its receiver gets from a power of that level. */
export function givenAt(spec: EffectSpec, level: number): EffectSpec {
  return {
    ...spec,
    modifiers: spec.modifiers.map((each) => ({ ...each, amount: atLevel(each.amount, each.more, level), more: 0 })),
    occasion: "always",
    degree: 0,
    rounds: atLevel(spec.rounds, spec.moreRounds, level),
    moreRounds: 0,
  };
}
