import { endsWith, type Period } from "./time.ts";

export const BANK_USES = ["any", "action", "defence", "hindrance"] as const;

/** L8. Raises kept for later. A hindrance is the reverse: raises imposed on its holder in combat. */
export interface Banked {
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
  isDefence: boolean;
  isCombat: boolean;
  /** Empty when the test names nobody: the table then judges whom it is aimed at. */
  foes: readonly string[];
}

export function applies({ use, against }: Banked, { isDefence, isCombat, foes }: Occasion): boolean {
  if (use === "hindrance") return isCombat;
  if (use !== "any" && isDefence !== (use === "defence")) return false;
  return against === "" || foes.length === 0 || foes.includes(against);
}

/** A raise held for the next action waits for it across rounds and Instants, but not past the Scène. */
export function lapsesAt({ lapses }: Banked, ended: Period): boolean {
  return lapses === "action" ? ended === "action" || endsWith("scene", ended) : endsWith(lapses, ended);
}
