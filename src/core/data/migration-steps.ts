import type { MigrationStep } from "../rules/format.ts";

/** The step at index n takes stored data from format n + 1 to format n + 2. Only ever append to this list. */
export const STEPS: readonly MigrationStep[] = [];

/** The format that this release writes. */
export const FORMAT = STEPS.length + 1;
