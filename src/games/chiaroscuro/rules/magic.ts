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

/** A Glyphe works on an item, and an invocation on a Séraphin. */
export function reachesTargets(form: MagicForm): boolean {
  return form !== "glyphe" && form !== "invocation";
}

export const DEGREES = ["simple", "avance", "superieur"] as const;
export type Degree = (typeof DEGREES)[number];

/** A degree as workings and effects store it, where 0 stands for all of them. */
export function degreeNumber(degree: Degree): number {
  return DEGREES.indexOf(degree) + 1;
}

/** The Séraphins' archetypes, which the table names. */
export const ARCHETYPES = [1, 2, 3, 4, 5] as const;

/** A power's own difficulty wins over the house's. */
export function castingDifficulty(degree: Degree, own: number | null = null, house: House = DEFAULT_HOUSE): number {
  return own ?? house[degree];
}
