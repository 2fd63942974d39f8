/** Each zone costs as many NR as its place in this list. */
export const ZONES = ["plain", "light", "bare", "vital"] as const;
export type Zone = (typeof ZONES)[number];
