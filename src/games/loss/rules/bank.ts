import { endsWith, type Period } from "./time.ts";

export const BANK_USES = ["any", "action", "defence", "hindrance", "complication"] as const;

/** Raises kept for later. A hindrance is imposed on its holder in combat; a complication is the GM's to play. */
export interface BankedRaises {
  count: number;
  /** A key of `lang/`, or the words of whoever typed it. */
  source: string;
  use: (typeof BANK_USES)[number];
  /** The one foe it works against, or "" for anyone. */
  against: string;
  againstName: string;
  /** "action" is the holder's next action, used or not. */
  lapses: Period;
}

export interface Occasion {
  /** A reaction is a test that the rules call for, such as staying conscious: it is nobody's next action. */
  kind: "action" | "defence" | "reaction";
  isCombat: boolean;
  foes: readonly string[];
}

export function appliesTo({ use, against }: BankedRaises, { kind, isCombat, foes }: Occasion): boolean {
  if (use === "hindrance") return isCombat;
  if (use !== "any" && use !== kind) return false;
  if (against === "") return true;
  // A blow that names no target is left to the table to aim. A raise against one foe helps no roll at several.
  return foes.length === 0 ? isCombat : foes.every((foe) => foe === against);
}

/** A raise held for the next action waits for it across rounds and Instants, but not past the Scène. */
export function lapsesAt(lapses: Period, ended: Period): boolean {
  return endsWith(lapses === "action" ? "scene" : lapses, ended);
}
