import { requireInteger } from "../../../core/rules/checks.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

export const VITALITY = { usual: 25, unhurt: 20, coma: 0, death: -10 } as const;
export const USUAL_POTION = 6;

export type Condition = "well" | "wounded" | "coma" | "dead";

/** C12. */
export function condition(vitality: number): Condition {
  if (requireInteger("vitality", vitality) <= VITALITY.death) return "dead";
  if (vitality <= VITALITY.coma) return "coma";
  return vitality < VITALITY.unhurt ? "wounded" : "well";
}

/** C12: 0 or less, to add to tests, damage and initiative. */
export function woundPenalty(vitality: number, house: House = DEFAULT_HOUSE): number {
  requireInteger("vitality", vitality);
  const step = house.woundSteps.findLastIndex((highest) => vitality <= highest);
  return 0 - (house.woundPenalties[step] ?? 0);
}

/** C12, C13: the Vitalité really regained from a potion or from rest. */
export function healing(vitality: number, max: number, amount: number): number {
  if (condition(vitality) === "dead") throw new Refusal("CHIAROSCURO.refuse.dead", {}, "nothing heals the dead");
  return Math.max(Math.min(requireInteger("amount", amount, 0), requireInteger("max", max) - vitality), 0);
}

/** C13: the Vitalité that a potion takes from its brewer. */
export function brewCost(value: number, house: House = DEFAULT_HOUSE): number {
  return Math.ceil((requireInteger("value", value, 1) * house.brewPercent) / 100);
}
