/** What a game adds to its schemas, so that its books can be read. Without it, a game imports by its schemas alone. */
import type { JsonObject } from "../../rules/json.ts";
import type { DocumentSource } from "./shapes.ts";

/** Keys of `lang/`, by the id that is stored. */
export type Choices = Readonly<Record<string, string>>;

export interface CellTools {
  /** The id that a label, a word of it or its first letters stand for. Throws a Refusal that lists the choices. */
  choose(text: string, choices: Choices): string;
}

/** One cell that holds several fields, such as "FOR x 2 + 3 + 1D10". */
export interface Compound {
  id: string;
  label: string;
  /** The fields that it can fill, in the place of their own columns in an export. */
  paths: string[];
  /** Values by path. Dashes and spaces come in their plain forms. Throws a Refusal that says what is expected. */
  read(text: string, tools: CellTools): JsonObject;
  write(system: JsonObject): string;
  /** Matches what could be nothing else, so that the column is known with no header. */
  sign?: RegExp;
}

/** Columns are named by their id: a path under `system`, a compound's id, or for an actor's list the items' sub-type. */
export interface TypeVocabulary {
  /** The columns of a blank table, between the name and the description. */
  usual: string[];
  /** What a number with no label stands for. */
  main?: string;
  /** What brackets hold after a known name in an actor's list, when they are not part of the name. */
  aside?: string;
  /** What else books and players call a column, in either language. */
  names?: Record<string, string[]>;
  /** Keys of `lang/` for the fields that no sheet names. */
  labels?: Record<string, string>;
  /** Paths and groups that record play, and so have no column. */
  hidden?: string[];
  /** What books print and the sheet works out itself. */
  derived?: string[];
  /** For texts and numbers that a sheet shows as a menu. */
  choices?: Record<string, Choices>;
  /** The sub-type that a text names, when it is not a skill. */
  links?: Record<string, string>;
  compounds?: Compound[];
  /** For values that fit their fields and yet look like a slip, the key of a text that takes `name`. */
  doubt?(given: JsonObject): string | undefined;
  /** The columns whose default would change a roll, and is therefore said. `system` has every field. */
  essentials?(system: JsonObject): string[];
  /** Puts right what only the whole row tells. `system` has only what the text gave. */
  settle?(system: JsonObject): void;
  /** What a new document starts with, by path, where the text is silent. `source` has every field. */
  starting?(source: DocumentSource): JsonObject;
  /** By path, for an item in an actor's list. */
  whenOwned?: JsonObject;
}

export interface Vocabulary {
  types: Record<string, TypeVocabulary>;
  /** The slug of the compendium's weapon that someone with no other fights with. Without it, a plain one is made. */
  unarmed?: string;
}

/** What a game's `ui/import/vocabulary.ts` exports. */
export interface GameImport {
  vocabulary: Vocabulary;
}
