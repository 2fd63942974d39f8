import { sum } from "../../../core/rules/index.ts";

export interface EffectRule {
  cost: number;
  repeatable?: boolean;
  /** It takes hold only if its owner then wins an active opposition. */
  opposed?: boolean;
}

/** What raises buy outside combat. `distress` needs a social opposition. */
export const PLAIN_EFFECTS = {
  result: { cost: 1, repeatable: true },
  information: { cost: 1, repeatable: true },
  conceal: { cost: 1, repeatable: true },
  prepare: { cost: 1, repeatable: true },
  distress: { cost: 1, repeatable: true },
} as const;

/** What the raises of a hit buy. */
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

export type ExploitEffect = keyof typeof PLAIN_EFFECTS | keyof typeof COMBAT_EFFECTS;
export const EFFECTS: Readonly<Record<ExploitEffect, EffectRule>> = { ...PLAIN_EFFECTS, ...COMBAT_EFFECTS };
export const PLAIN_EFFECT_IDS = Object.keys(PLAIN_EFFECTS) as ExploitEffect[];
export const COMBAT_EFFECT_IDS = Object.keys(COMBAT_EFFECTS) as ExploitEffect[];

/** What each `result` effect adds to the result. */
export const RESULT_PERCENT = 50;

export function raisesLeft(earned: number, picked: readonly ExploitEffect[]): number {
  return earned - sum(picked.map((effect) => EFFECTS[effect].cost));
}

/** Only a human-sized foe can be killed outright. */
export function canPick(
  effect: ExploitEffect,
  earned: number,
  picked: readonly ExploitEffect[],
  isHumanSized = true,
): boolean {
  const { cost, repeatable = false } = EFFECTS[effect];
  if (effect === "kill" && !isHumanSized) return false;
  if (picked.includes(effect) && !repeatable) return false;
  return cost <= raisesLeft(earned, picked);
}
