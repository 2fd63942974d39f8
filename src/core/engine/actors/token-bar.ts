import { requireInteger } from "../../rules/checks.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { clamp } from "../../rules/sum.ts";
import type { ActorState, Pool } from "./actor.ts";

/** What was typed in a token's bar: "-2" is relative, "5" and "=-2" are not. */
export interface BarInput {
  /** The path of the number that the bar shows, relative to `system`. */
  path: string;
  shown: number;
  value: number;
  isDelta: boolean;
}

export interface BarAdjustment {
  path: string;
  by: number;
}

/** A bar stops at its ends. One that is there already is left to Adjust, which says why it cannot move. */
function stoppedAtBounds({ path, value, min = 0, max = Infinity }: Pool, by: number): BarAdjustment {
  return { path, by: clamp(by, Math.min(min - value, 0), Math.max(max - value, 0)) || by };
}

/** The Adjust that a bar's input stands for, if it changes anything. A bar of health that is left moves the wounds. */
export function barAdjustment(actor: ActorState, { path, shown, value, isDelta }: BarInput): BarAdjustment | undefined {
  requireInteger("QUATUOR.bar.note", value, -LIMITS.score, LIMITS.score);
  const gain = isDelta ? value : value - shown;
  if (gain === 0) return undefined;
  const pools = actor.pools();
  const shownPool = pools.find((pool) => pool.path === path);
  if (shownPool) return stoppedAtBounds(shownPool, gain);

  const track = actor.woundTrack?.(gain > 0);
  const wounds = pools.find((pool) => pool.path === track?.path);
  if (!track || !wounds) throw new Refusal("QUATUOR.bar.whichWound");
  return stoppedAtBounds(wounds, isDelta ? -value : track.left - value);
}
