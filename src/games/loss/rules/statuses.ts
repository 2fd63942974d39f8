import { endsWith, type Period } from "./time.ts";

/** Status effects under which one neither acts nor defends, besides death. */
export const HELPLESS_STATUSES = ["unconscious", "neutralised", "stunned"];

/** Status effects that never outlast the round. */
export const ROUND_STATUSES = ["surprised"];

/** Those that never outlast the Instant. */
const BRIEF_STATUSES = ["stunned", ...ROUND_STATUSES];

/** Those that never outlast the Scène. */
const PASSING_STATUSES = [...BRIEF_STATUSES, "grabbed"];

export function statusesEndingWith(ended: Period): string[] {
  if (endsWith("scene", ended)) return PASSING_STATUSES;
  return endsWith("instant", ended) ? BRIEF_STATUSES : [];
}

/** "blind" is Foundry's own status effect, which stays in the token menu. */
export function isBlinded(statuses: ReadonlySet<string>): boolean {
  return statuses.has("blinded") || statuses.has("blind");
}
