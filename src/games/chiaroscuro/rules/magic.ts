import { DEFAULT_HOUSE, type House } from "./house.ts";

/** Each form of magic, with its voies or seasons. */
export const PATHS = {
  animiste: ["animaux", "plantes", "esprits", "sympathique", "saisons"],
  quarte: ["printemps", "ete", "automne", "hiver"],
  invocation: [],
  glyphe: [],
} as const;
export const FORMS = ["animiste", "quarte", "invocation", "glyphe"] as const;
export type MagicForm = (typeof FORMS)[number];

export const DEGREES = ["simple", "avance", "superieur"] as const;
export type Degree = (typeof DEGREES)[number];

/** A power's own difficulty wins over the house's. */
export function castingDifficulty(degree: Degree, own: number | null = null, house: House = DEFAULT_HOUSE): number {
  return own ?? house[degree];
}
