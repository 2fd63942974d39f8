import type { Characteristic, Side } from "../rules/characteristics.ts";
import type { Degree, MagicForm } from "../rules/magic.ts";
import { RANKS } from "../rules/test.ts";
import type { Condition } from "../rules/vitality.ts";

export const NO_HEALING = "CHIAROSCURO.refuse.noHealing";

export function characteristicLabel(id: Characteristic | ""): string {
  return `CHIAROSCURO.characteristic.${id || "none"}`;
}

export function aspectLabel(side: Side): string {
  return `CHIAROSCURO.field.aspect.${side}`;
}

export function rankLabel(rank: number): string {
  return `CHIAROSCURO.rank.${RANKS[rank] ?? RANKS[0]}`;
}

export function stateLabel(state: Condition): string {
  return `CHIAROSCURO.status.${state}`;
}

export function degreeLabel(degree: Degree): string {
  return `CHIAROSCURO.degree.${degree}`;
}

export function formLabel(form: MagicForm): string {
  return `CHIAROSCURO.form.${form}`;
}

export function pathLabel(path: string): string {
  return `CHIAROSCURO.path.${path || "none"}`;
}

/** One of the texts that come with a compendium item. */
export function packLabel(slug: string, text: "name" | Degree): string {
  return `CHIAROSCURO.pack.${slug}.${text}`;
}
