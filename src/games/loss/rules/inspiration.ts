import { requireInteger } from "../../../core/rules/checks.ts";
import { Refusal } from "../../../core/rules/refusal.ts";

export const MAX_INSPIRATIONS = 3;

/** L11. Refuses a spend that the cap or the pool forbids. */
export function checkInspirations(points: number, pool: number): void {
  requireInteger("inspirations", points, 0);
  if (points > MAX_INSPIRATIONS) {
    throw new Refusal("LOSS.refuse.inspirations", {}, "at most 3 Inspirations are spent on one action");
  }
  if (points > pool) throw new Refusal("LOSS.refuse.pool", { pool }, `the pool of Inspirations holds ${pool}`);
}

export type Price = "virtue" | "distress" | "waived";

/** L12. What a use against one's Vertu takes, whatever the number of points. */
export function priceOf(price: Price, face: number): { virtue: number; distress: number } {
  return { virtue: Number(price === "virtue"), distress: price === "distress" ? face : 0 };
}
