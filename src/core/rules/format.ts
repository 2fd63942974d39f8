import type { JsonObject } from "./json.ts";

/**
 * Rewrites one document's `system` data in place. `type` is its sub-type, or "combat" for a Combat's flags.
 * An unlinked token stores only what differs from its actor, so a step must leave alone the keys that are missing.
 */
export type MigrationStep = (data: JsonObject, type: string) => void;

/** The data brought from format `from` to the latest. The original is left whole, even when a step throws. */
export function upgraded(data: JsonObject, type: string, from: number, steps: readonly MigrationStep[]): JsonObject {
  const copy = structuredClone(data);
  for (const step of steps.slice(Math.max(from, 1) - 1)) step(copy, type);
  return copy;
}
