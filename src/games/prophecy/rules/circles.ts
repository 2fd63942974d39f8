/** The optional rule by which a roll with Tendances moves their cercles. */
import { clamp } from "../../../core/rules/index.ts";
import { SIDES } from "./dice.ts";
import type { Verdict } from "./pools.ts";
import { CIRCLES, type Tendency } from "./scores.ts";

/** Where a Tendance stands. */
export interface Leaning {
  value: number;
  circles: number;
}

export interface CircleMove {
  tendency: Tendency;
  by: number;
}

const HIGHEST_VALUE = 5;
/** Each value holds from 0 to 10 cercles. */
const STEPS = CIRCLES + 1;

function circlesWhenTrue({ success, critical }: Verdict): number {
  if (success) return critical === "success" ? 2 : 1;
  return critical === "failure" ? -1 : 0;
}

function circlesWhenSwayed({ success, critical }: Verdict, die: number): number {
  if (success && critical === "success") return 3;
  return die === SIDES ? 2 : 1;
}

/** `die` is the face kept. */
export function circleMoves(announced: Tendency, kept: Tendency, die: number, verdict: Verdict): CircleMove[] {
  if (kept === announced) {
    const by = circlesWhenTrue(verdict);
    return by === 0 ? [] : [{ tendency: kept, by }];
  }
  const by = circlesWhenSwayed(verdict, die);
  return [
    { tendency: announced, by: -by },
    { tendency: kept, by },
  ];
}

/** Past 10 cercles the value rises, up to 5, and under 0 it falls. */
export function leaningAfter({ value, circles }: Leaning, by: number): Leaning {
  const highest = Math.max(value, HIGHEST_VALUE) * STEPS + CIRCLES;
  const steps = clamp(value * STEPS + circles + by, 0, highest);
  return { value: Math.floor(steps / STEPS), circles: steps % STEPS };
}
