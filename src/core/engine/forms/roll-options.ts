import { parseInteger } from "../../rules/input.ts";
import type { JsonObject } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { asTyped } from "./values.ts";

export const MESSAGE_MODES = ["public", "gm", "blind", "self", "unseen"] as const;
/** Who sees a card: Foundry's four modes, and `unseen`, which leaves players no placeholder. */
export type MessageMode = (typeof MESSAGE_MODES)[number];

/** What a sheet, a macro, a roll link or the GM's request may settle in advance. */
export interface RollOptions {
  /** In a game whose threshold is the character's own score, a modifier to it. */
  difficulty?: number | undefined;
  modifier?: number | undefined;
  /** The difficulty is the GM's secret: show neither it nor any odds. */
  hidden?: boolean | undefined;
  /** The GM asked for this difficulty, so the input of that name cannot be changed. */
  fixesDifficulty?: boolean | undefined;
  mode?: MessageMode | undefined;
  skipDialog?: boolean | undefined;
  /** Starting values for the dialog's inputs, by name. */
  declare?: JsonObject | undefined;
}

/** A macro may hand over its numbers as they were typed in a prompt. */
export function readRollOptions(options: RollOptions): RollOptions {
  const read = (key: "difficulty" | "modifier"): number | undefined =>
    parseInteger(key, asTyped(options[key]), -LIMITS.score, LIMITS.score) ?? undefined;
  return { ...options, difficulty: read("difficulty"), modifier: read("modifier") };
}
