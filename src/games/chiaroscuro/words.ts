import type { Characteristic, Side } from "./rules/characteristics.ts";
import type { Degree } from "./rules/magic.ts";
import { RANKS } from "./rules/test.ts";

export const characteristicKey = (id: Characteristic | ""): string => `CHIAROSCURO.characteristic.${id || "none"}`;
export const aspectKey = (side: Side): string => `CHIAROSCURO.field.aspect.${side}`;
export const degreeKey = (degree: Degree): string => `CHIAROSCURO.degree.${degree}`;
export const rankKey = (rank: number): string => `CHIAROSCURO.rank.${RANKS[rank] ?? RANKS[0]}`;
