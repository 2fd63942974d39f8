/** All that reading a table needs of a game and a world, as plain data. */
import type { Coin } from "../../rules/coins.ts";
import { cleanData } from "../../rules/field-values.ts";
import type { AnySchema } from "../../rules/fields.ts";
import type { JsonObject } from "../../rules/json.ts";
import type { Vocabulary } from "./game-import.ts";
import type { ItemSource } from "./shapes.ts";

export interface ImportedType {
  isActor: boolean;
  fields: AnySchema;
  img: string;
  /** The paths that name a skill. */
  skillLinks: string[];
  /** Brings data exported by an earlier release to today's format. */
  migrate: (system: JsonObject) => JsonObject;
}

export interface ImportContext {
  gameId: string;
  types: Record<string, ImportedType>;
  skillType: string | undefined;
  vocabulary: Vocabulary;
  /** The compendium's items, then the world's, which prevail. */
  known: ItemSource[];
  coins: Coin[];
  /** A key's text in each language that has it. */
  textsOf(key: string): string[];
}

export function typeIn({ types }: ImportContext, type: string): ImportedType {
  const found = types[type];
  if (!found) throw new Error(`The game has no sub-type ${type}`);
  return found;
}

export function typeLabel(context: ImportContext, type: string): string {
  return `TYPES.${typeIn(context, type).isActor ? "Actor" : "Item"}.${type}`;
}

/** A document's data with the default of each field that it leaves out. */
export function wholeSystem(context: ImportContext, { type, system }: ItemSource): JsonObject {
  return cleanData<JsonObject>(typeIn(context, type).fields, system);
}
