import { requireInteger } from "../../../core/rules/index.ts";
import type { House } from "./house.ts";
import { type Boxes, type Wound, WOUNDS } from "./wounds.ts";

export const DISCIPLINES = ["instinctive", "invocatory", "sorcery"] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export const SPHERES = ["stone", "fire", "oceans", "metal", "nature", "dreams", "city", "winds", "shadow"] as const;
export type Sphere = (typeof SPHERES)[number];

export const RESERVES = ["general", ...SPHERES] as const;
export type Reserve = (typeof RESERVES)[number];

export const TIME_UNITS = ["actions", "rounds", "minutes", "hours"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

/** How well the caster has met the spell's keys. */
export const KEYS = ["missing", "usual", "perfect"] as const;
export type Keys = (typeof KEYS)[number];

const PERFECT_KEY = 5;

/** Negative for a malus. */
export function keysModifier(keys: Keys, house: Pick<House, "missingKeys">): number {
  return { missing: -house.missingKeys, usual: 0, perfect: PERFECT_KEY }[keys];
}

/** Whoever has no discipline, no sphere and has bought nothing has no general reserve. */
export function generalReserve(will: number, bought: number, scores: readonly number[]): number {
  return bought > 0 || scores.some((score) => score > 0) ? will + bought : 0;
}

/** What a caster has left to pay with. */
export interface Means {
  sphere: number;
  general: number;
  /** The boxes ticked. */
  wounds: Boxes;
  boxes: Boxes;
}

export interface Payment {
  sphere: number;
  general: number;
  /** The level of each box that it ticks, lightest first. */
  wounds: Wound[];
}

/** The sphere's reserve pays first, then the general one, then a wound box a point. Null when even those run out. */
export function paymentOf(cost: number, means: Means): Payment | null {
  const sphere = Math.min(requireInteger("PROPHECY.field.cost", cost, 0), means.sphere);
  const general = Math.min(cost - sphere, means.general);
  const owed = cost - sphere - general;
  const free = WOUNDS.flatMap((level) => Array.from({ length: means.boxes[level] - means.wounds[level] }, () => level));
  return owed > free.length ? null : { sphere, general, wounds: free.slice(0, owed) };
}
