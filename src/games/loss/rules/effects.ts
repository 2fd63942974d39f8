import { sum } from "../../../core/rules/sum.ts";

export interface EffectRule {
  cost: number;
  repeatable?: boolean;
  /** It takes hold only if its owner then wins an active opposition. */
  opposed?: boolean;
}

/** L10, and L18 for `distress`, which needs a social opposition. */
export const PLAIN_EFFECTS = {
  result: { cost: 1, repeatable: true },
  information: { cost: 1, repeatable: true },
  conceal: { cost: 1, repeatable: true },
  prepare: { cost: 1, repeatable: true },
  distress: { cost: 1, repeatable: true },
} as const;

/** L22. */
export const COMBAT_EFFECTS = {
  damage: { cost: 1, repeatable: true },
  feint: { cost: 1 },
  protect: { cost: 1 },
  limb: { cost: 1 },
  knockDown: { cost: 2, opposed: true },
  grab: { cost: 2, opposed: true },
  zone: { cost: 2 },
  stun: { cost: 3, opposed: true },
  disarm: { cost: 3, opposed: true },
  point: { cost: 3 },
  neutralise: { cost: 4, opposed: true },
  kill: { cost: 5 },
} as const;

export type Effect = keyof typeof PLAIN_EFFECTS | keyof typeof COMBAT_EFFECTS;
export const EFFECTS: Readonly<Record<Effect, EffectRule>> = { ...PLAIN_EFFECTS, ...COMBAT_EFFECTS };

export function raisesLeft(earned: number, picked: readonly Effect[]): number {
  return earned - sum(picked.map((effect) => EFFECTS[effect].cost));
}

export function canPick(effect: Effect, earned: number, picked: readonly Effect[], humanSized = true): boolean {
  const { cost, repeatable = false } = EFFECTS[effect];
  return (
    cost <= raisesLeft(earned, picked) && (repeatable || !picked.includes(effect)) && (humanSized || effect !== "kill")
  );
}
