/** What reading a JSON file needs of Foundry and of the games. */
import type { AnySchema } from "../../../rules/fields.ts";
import type { HouseRules } from "../../../rules/house.ts";
import type { JsonObject } from "../../../rules/json.ts";
import type { MigrationStep } from "../../../rules/format.ts";
import type { ItemSource } from "../shapes.ts";

export interface StoredType {
  /** Blank for the party. */
  gameId: string;
  documentName: "Actor" | "Item";
  fields: AnySchema;
  img: string;
}

/** By sub-type, the fields that it had in release 1.0, beyond those of every actor or item. Never changes. */
export type FirstFields = Readonly<Record<string, readonly string[]>>;

export interface FileContext {
  /** The game that the documents are for. */
  gameId: string;
  /** Those of every game. */
  types: ReadonlyMap<string, StoredType>;
  firstFields: FirstFields;
  steps: readonly MigrationStep[];
  /** What a new character of that game starts with. */
  starters: readonly ItemSource[];
  /** Its compendium's items, in the user's language. */
  catalogue: readonly ItemSource[];
  house<House extends object>(rules: HouseRules<House>): House;
  cleanHtml(html: string): string;
  newId(): string;
}

/** A document with all that Foundry stores of it. */
export interface WholeSource extends JsonObject {
  type: string;
  name: string;
  system: JsonObject;
}
