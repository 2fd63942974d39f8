import { Refusal, requireInteger } from "../../../core/rules/index.ts";
import type { House } from "./house.ts";

/** On one action. */
export const MAX_INSPIRATIONS = 3;

/** What the pool of a Vertu with this score holds when it is full. */
export function maxInspirations(virtue: number, house: House): number {
  return virtue * house.inspirationsPerVirtue;
}

/** Refuses a spend that the cap or the pool forbids. */
export function requireInspirations(points: number, pool: number): void {
  requireInteger("LOSS.inspirations.title", points, 0);
  if (points > MAX_INSPIRATIONS) {
    throw new Refusal("LOSS.refuse.inspirations", {}, "at most 3 Inspirations are spent on one action");
  }
  if (points > pool) throw new Refusal("LOSS.refuse.pool", { pool }, `the pool of Inspirations holds ${pool}`);
}

export const PRICES = ["virtue", "distress", "waived"] as const;
export type Price = (typeof PRICES)[number];

/** What a use against one's Vertu takes, whatever the number of points. */
export function priceOf(price: Price, face: number): { virtue: number; distress: number } {
  return { virtue: price === "virtue" ? 1 : 0, distress: price === "distress" ? face : 0 };
}
