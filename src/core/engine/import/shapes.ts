/** What an import passes along: text becomes a grid, a grid becomes entries, and entries become documents. */
import type { JsonObject } from "../../rules/json.ts";
import type { Phrase } from "../../rules/refusal.ts";

/** Something that the GM should know before confirming. An unreadable value keeps its entry out of the import. */
export interface Remark {
  kind: "guessed" | "ignored" | "unreadable";
  why: Phrase;
  /** The line of the text that it is about, from 1. */
  line?: number;
  /** It is about the entry's `defaults`, which an update does not use. */
  isOfDefaults?: boolean;
}

export interface GridRow {
  /** Where it starts in the text, from 1. */
  line: number;
  cells: string[];
}

/** What a list gives with no label: a name, its number, the scores that it uses, or the heading above it. */
export type Part = "name" | "value" | "aside" | "group";

/** A table, a list or stat blocks, cut into cells that are still text. */
export interface Grid {
  layout: "table" | "list" | "blocks";
  /** A label for each column, as it was written. Blank where the text gives none. */
  header: string[];
  /** What each column with no label holds, in a list or in blocks. */
  parts?: (Part | undefined)[];
  rows: GridRow[];
  remarks: Remark[];
}

/** The words of the sub-type being read, which tell a header from a row and a label from a name. */
export interface Labels {
  /** Whether this names a field or a score, however it is written: "FOR", "Compétences", "dmg". */
  isLabel(text: string): boolean;
  /** Whether this names a skill of the game or the world. */
  isSkill(text: string): boolean;
  /** The id of the one field that this label names: the same for "FOR" and "Force". */
  fieldNamed(label: string): string | undefined;
  /** The ids of the fields that this is plainly a value of: "Vigueur", "Expert", "CORPS + Effort". */
  fieldsHolding(text: string): string[];
}

export interface ItemSource {
  type: string;
  name: string;
  img?: string;
  /** Only what the text gave, so that an update leaves the rest alone. */
  system: JsonObject;
  effects?: JsonObject[];
}

/** An item, or an actor with its items. */
export interface DocumentSource extends ItemSource {
  items?: ItemSource[];
}

/** What a new document gets under what its text gave, such as full pools. An update takes none of it. */
export interface Defaults {
  system: JsonObject;
  img?: string;
  items?: ItemSource[];
}

/** One document as it would be imported. */
export interface Entry {
  line: number;
  source: DocumentSource;
  defaults?: Defaults;
  remarks: Remark[];
}
