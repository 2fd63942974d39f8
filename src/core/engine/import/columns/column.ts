/** A column reads a cell into a draft, and writes a document's value as a cell. */
import { type Json, setValueAt, valueAt } from "../../../rules/json.ts";
import { phrase, Refusal, type Words } from "../../../rules/refusal.ts";
import type { DocumentSource, Labels, Remark } from "../shapes.ts";
import type { ImportContext } from "../context.ts";
import type { TypeVocabulary } from "../game-import.ts";
import type { NameIndex } from "./name-index.ts";

/** A row being read. */
export interface Draft {
  source: DocumentSource;
  remarks: Remark[];
  /** It is one of our own exports, in which nothing is guessed or added. */
  isExact: boolean;
  /** The fingerprints of the cells that its kept data stand for, by column id. */
  keptCells: Record<string, unknown>;
  /** The entries of an actor's lists. They become items once the whole row is read. */
  listed: Listed[];
}

export interface Listed {
  draft: Draft;
  format: Format;
}

export interface Column {
  id: string;
  /** In the user's language. */
  label: string;
  /** What a header may call it. */
  names: string[];
  /** The fields that it fills. */
  paths: string[];
  /** It is in the blank table. */
  isUsual: boolean;
  /** Several of a table's columns may be this one. */
  repeats?: boolean;
  /** `cell` is not blank. Throws a Refusal that says what is expected. */
  read(cell: string, draft: Draft, header: string): void;
  /** Left out by a column that is only ever read. */
  write?(source: DocumentSource): string;
  /** A label alone says yes. */
  isFlag?: boolean;
  /** Whether this value tells its column, with no header. */
  holds?(cell: string): boolean;
}

/** How the documents of one sub-type are read and written. */
export interface Format {
  context: ImportContext;
  type: string;
  isActor: boolean;
  vocabulary: TypeVocabulary;
  columns: Column[];
  byId: Map<string, Column>;
  byName: NameIndex<Column>;
  /** The headers that are understood but not read, with the key that says why. */
  unread: NameIndex<string>;
  labels: Labels;
  /** The description, or an actor's notes. */
  prose: Column | undefined;
  /** What a number with no label stands for. */
  main: Column | undefined;
}

export function newDraft(type: string, name = ""): Draft {
  return { source: { type, name, system: {} }, remarks: [], isExact: false, keptCells: {}, listed: [] };
}

export function remark(kind: Remark["kind"], key: string, words: Words = {}): Remark {
  return { kind, why: phrase(key, words) };
}

export function store({ source }: Draft, path: string, value: Json): void {
  setValueAt(source.system, path, value);
}

export function isGiven({ system }: DocumentSource, { paths }: Column): boolean {
  return paths.some((path) => valueAt(system, path) !== undefined);
}

/** The reason why this fails, if it does. */
export function refusalOf(attempt: () => unknown): Refusal | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A value as an export's cell gives it back. */
export function spelling(column: Column, source: DocumentSource): string {
  return (column.write?.(source) ?? "").replace(/\r\n?/g, "\n").trim();
}

const LONGEST_QUOTE = 60;

export function quoted(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function noteDoubt({ source, remarks }: Draft, { vocabulary }: Format): void {
  const key = vocabulary.doubt?.(source.system);
  if (key) remarks.push(remark("guessed", key, { name: source.name }));
}
