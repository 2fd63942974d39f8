import type { Action } from "../rules/actions.ts";
import { scoreLabel, type Trait } from "../rules/traits.ts";
import type { Wounds } from "../rules/wounds.ts";

export function actionLabel(action: Action | ""): string {
  return action ? `NADIR.action.${action}` : "NADIR.none";
}

export function traitLabel(trait: Trait | ""): string {
  return trait ? scoreLabel(trait) : "NADIR.none";
}

export function woundLabel(state: keyof Wounds): string {
  return `NADIR.wounds.${state}`;
}
