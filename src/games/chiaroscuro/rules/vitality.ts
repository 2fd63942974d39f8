import { clamp, Refusal, requireInteger } from "../../../core/rules/index.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

export const VITALITY = { usual: 25, unhurt: 20, coma: 0, death: -10 } as const;
export const USUAL_POTION = 6;

export type Condition = "well" | "wounded" | "coma" | "dead";

export function condition(vitality: number): Condition {
  if (requireInteger("vitality", vitality) <= VITALITY.death) return "dead";
  if (vitality <= VITALITY.coma) return "coma";
  return vitality < VITALITY.unhurt ? "wounded" : "well";
}

/** 0 or less, to add to tests, damage and initiative. */
export function woundPenalty(vitality: number, house: House = DEFAULT_HOUSE): number {
  const left = requireInteger("vitality", vitality);
  const step = house.woundSteps.findLastIndex((highest) => left <= highest);
  const penalty = house.woundPenalties[step] ?? 0;
  return penalty === 0 ? 0 : -penalty;
}

/** The Vitalité really regained from a potion or from rest. */
export function healing(vitality: number, max: number, amount: number): number {
  if (condition(vitality) === "dead") throw new Refusal("CHIAROSCURO.refuse.dead", {}, "nothing heals the dead");
  const offered = requireInteger("amount", amount, 0);
  const missing = requireInteger("max", max) - vitality;
  return clamp(missing, 0, offered);
}

/** The Vitalité that a potion takes from its brewer. */
export function brewCost(value: number, house: House = DEFAULT_HOUSE): number {
  return Math.ceil((requireInteger("value", value, 1) * house.brewPercent) / 100);
}
