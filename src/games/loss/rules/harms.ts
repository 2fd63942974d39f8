import { EFFECTS } from "./effects.ts";
import type { Level } from "./health.ts";

/** The combat effects that change the foe's sheet. `fell` is no pick: it is what a raise does to a sbire. */
export const HARM_IDS = ["knockDown", "grab", "zone", "stun", "disarm", "neutralise", "kill", "fell"] as const;
export type Harm = (typeof HARM_IDS)[number];

interface HarmRule {
  status?: string;
  /** Raises imposed on the foe for the rest of the fight. */
  imposed?: number;
  /** The wound that it inflicts outright. */
  level?: Level;
}

export const HARMS: Readonly<Record<Harm, HarmRule>> = {
  knockDown: { status: "prone" },
  grab: { status: "grabbed" },
  zone: { imposed: EFFECTS.zone.cost },
  stun: { status: "stunned" },
  disarm: { status: "disarmed" },
  neutralise: { status: "neutralised", level: "grave" },
  kill: { level: "fatal" },
  fell: { level: "fatal" },
};

export function isHarm(id: string): id is Harm {
  return Object.hasOwn(HARMS, id);
}
