import { type DiceName, WORST_TRAIT } from "./traits.ts";

export const DESTINY_MODES = ["off", "always", "declared", "mild"] as const;
export type DestinyMode = (typeof DESTINY_MODES)[number];
export type DestinyEffect = "none" | "doubled" | "dropped";

const DOUBLING_FACE = 10;
const DROPPING_FACE = 1;

/** What a face of the Dé du Destin does. A Manifestation above 0 selects the mild variant. */
export function destinyEffect(face: number, manifestation: number): DestinyEffect {
  if (manifestation > 0) return face >= manifestation ? "doubled" : "none";
  if (face === DOUBLING_FACE) return "doubled";
  return face === DROPPING_FACE ? "dropped" : "none";
}

/** What the two ordinary dice count for under an effect. */
export function pairTotal(first: number, second: number, effect: DestinyEffect): number {
  if (effect === "dropped") return Math.max(first, second);
  return first + second + (effect === "doubled" ? Math.max(first, second) : 0);
}

/** The points of a lifetime, before those that the Argyle grants. */
export function destinyPoints(observance: number): number {
  return Math.max(0, WORST_TRAIT - observance);
}

/** The mode of one roll: only 3d12 have a Dé du Destin, and it must be called unless the table always plays it. */
export function destinyModeOf(dice: DiceName, houseMode: DestinyMode, isCalled: boolean): DestinyMode {
  return dice === "3d12" && (isCalled || houseMode === "always") ? houseMode : "off";
}

export function costsDestiny(mode: DestinyMode): boolean {
  return mode === "declared" || mode === "mild";
}
