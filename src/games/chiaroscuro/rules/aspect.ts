import { requireFaces } from "../../../core/rules/index.ts";
import type { Side } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

export type AspectVerdict = "turns" | "short" | "needless" | "raises";

/** What adding `gain` would do to a total. With no target, a point simply raises it. */
export function aspectVerdict(total: number, gain: number, target: number | null): AspectVerdict {
  if (target === null) return gain > 0 ? "raises" : "needless";
  if (total >= target) return "needless";
  return total + gain >= target ? "turns" : "short";
}

/** Whether a spent point comes back, for the face of its d6. */
export function aspectReturns(face: number, house: House = DEFAULT_HOUSE): boolean {
  requireFaces([face], 6);
  return face <= house.aspectReturn;
}

export interface Imbalance {
  /** The side that was spent more; null when they are level. */
  side: Side | null;
  points: number;
}

export function imbalance(spent: Readonly<Record<Side, number>>): Imbalance {
  const lead = spent.clair - spent.obscur;
  if (lead === 0) return { side: null, points: 0 };
  return { side: lead > 0 ? "clair" : "obscur", points: Math.abs(lead) };
}
