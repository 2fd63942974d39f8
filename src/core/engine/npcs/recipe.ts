/** What a game says of its ready-made NPCs. All of it is a house default. */
import type { JsonObject } from "../../rules/json.ts";
import type { Phrase } from "../../rules/refusal.ts";

/** From the weakest. */
export const NPC_LEVELS = ["novice", "regular", "veteran", "champion"] as const;
export const NPC_ROLES = ["fighter", "brute", "archer", "rogue", "caster"] as const;

export type NpcLevel = (typeof NPC_LEVELS)[number];
export type NpcRole = (typeof NPC_ROLES)[number];

export interface NpcKind {
  level: NpcLevel;
  role: NpcRole;
}

/** Items of the game's compendium by slug, each with the values that replace its own. The main weapon comes first. */
export type NpcItems = Record<string, JsonObject>;

export interface NpcRecipe {
  type: string;
  system: JsonObject;
  items: NpcItems;
}

export interface NpcRules {
  /** Keys of `lang/`, where the game has words of its own. */
  labels: Partial<Record<NpcLevel | NpcRole | "skills", string>>;
  /** A key of `lang/`: what the maximum of the token's bar counts. */
  healthLabel: string;
  /** The `scoreValues` that sum an NPC up. By default, all that are not 0. */
  keyScores?: readonly string[];
  /** Why the game's rules allow no such NPC. */
  whyNot?(kind: NpcKind): Phrase | undefined;
  recipe(kind: NpcKind): NpcRecipe;
}
