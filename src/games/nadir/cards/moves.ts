import { type AppliedDamage, ARMOUR, moveType, PASS } from "../../../core/engine/index.ts";
import { count, flag, LIMITS, optional } from "../../../core/rules/index.ts";

export interface AppliedBlow extends AppliedDamage {
  /** The levels before armour, so that a correction of them can be noticed. */
  damage: number;
  /** Its Endurance tests were asked for in the same click. */
  endures: boolean;
  /** The target succumbed to it. */
  fatal: boolean;
}

export const APPLY = moveType<AppliedBlow>("apply", {
  damage: count(),
  armour: ARMOUR,
  endures: flag(),
  fatal: flag(),
});

/** The table no longer waits for the Endurance tests that were asked for. They stay on offer. */
export const TEST_LATER = moveType("testLater", {});

/** The core's pass, as this game reads it: a target who can no longer react leaves its passive base there. */
export const TAKE_BLOW = moveType(PASS.name, { base: optional(-LIMITS.experience, LIMITS.experience) });
