import type { JsonObject } from "./json.ts";
import { LIMITS } from "./limits.ts";
import type { Part } from "./sum.ts";

interface Wording {
  /** A key of `lang/` that names the field. */
  label?: string;
  /** A key of `lang/` that says what is wrong with a value out of its bounds or choices. */
  refusal?: string;
}

export interface NumberField {
  kind: "number";
  initial: number | null;
  min: number;
  max: number;
  nullable: boolean;
  /** The number counts dice with this many sides. */
  sides?: number;
}

export interface ChoiceField {
  kind: "choice";
  /** Each id, with its key in `lang/`. */
  choices: Record<string, string>;
  initial: string | null;
  nullable: boolean;
}

/** Describes one stored value. Data models, inputs, moves and house rules are all built from these. */
export type AnyField = Wording &
  (
    | NumberField
    | ChoiceField
    | { kind: "flag"; initial: boolean }
    | { kind: "text"; initial: string; maxLength: number; multiline?: boolean }
    | { kind: "html" }
    | { kind: "group"; fields: AnySchema }
    | { kind: "list"; element: AnyField; initial: readonly unknown[] }
    | { kind: "pair"; first: AnyField; second: AnyField }
    | { kind: "keyed"; element: AnyField }
    | { kind: "object" }
  );

export interface AnySchema {
  readonly [key: string]: AnyField;
}

/** A field whose type remembers what it holds. `holds` exists only for the compiler. */
export type Field<Value> = AnyField & { readonly holds?: Value };
export type Schema<Data> = { [Key in keyof Data]-?: Field<Data[Key]> };

export function integer(initial = 0, min: number = -LIMITS.score, max: number = LIMITS.score): Field<number> {
  return { kind: "number", initial, min, max, nullable: false };
}

/** A whole number from 0 up. */
export function count(initial = 0, max: number = LIMITS.score): Field<number> {
  return integer(initial, 0, max);
}

/** A whole number that may be left blank. */
export function optional(min: number = -LIMITS.score, max: number = LIMITS.score): Field<number | null> {
  return { kind: "number", initial: null, min, max, nullable: true };
}

/** A number of dice, which may also be typed with their sides: "2d6". */
export function diceOf(sides: number, field: Field<number>): Field<number> {
  return field.kind === "number" ? { ...field, sides } : field;
}

export function flag(initial = false): Field<boolean> {
  return { kind: "flag", initial };
}

export function text(initial = "", maxLength: number = LIMITS.text): Field<string> {
  return { kind: "text", initial, maxLength };
}

/** Plain text that may run over several lines. */
export function paragraph(): Field<string> {
  return { kind: "text", initial: "", maxLength: LIMITS.text, multiline: true };
}

export function html(): Field<string> {
  return { kind: "html" };
}

/** One of a list of ASCII ids, the first by default. `labelOf` gives each one's key in `lang/`. */
export function choice<const Id extends string>(
  ids: readonly Id[],
  labelOf: (id: Id) => string = String,
  initial: Id | undefined = ids[0],
): Field<Id> {
  const choices = Object.fromEntries(ids.map((id) => [id, labelOf(id)]));
  return { kind: "choice", choices, initial: initial ?? "", nullable: false };
}

/** One of a list of ASCII ids, or none. */
export function optionalChoice<const Id extends string>(ids: readonly Id[]): Field<Id | null> {
  const choices = Object.fromEntries(ids.map((id) => [id, id]));
  return { kind: "choice", choices, initial: null, nullable: true };
}

export function group<Data>(schema: Schema<Data>): Field<Data> {
  return { kind: "group", fields: schema };
}

/** The same field under each id, such as eight characteristics. */
export function groupOf<Id extends string, Value>(
  ids: readonly Id[],
  fieldOf: (id: Id) => Field<Value>,
  labelOf?: (id: Id) => string,
): Field<Record<Id, Value>> {
  const entries = ids.map((id) => [id, labelOf ? labelled(labelOf(id), fieldOf(id)) : fieldOf(id)] as const);
  return { kind: "group", fields: Object.fromEntries(entries) };
}

export function list<Value>(element: Field<Value>, initial: readonly Value[] = []): Field<Value[]> {
  return { kind: "list", element, initial };
}

/** Two values in a list. Foundry has no such field, so only a move's data can hold one. */
export function pair<First, Second>(first: Field<First>, second: Field<Second>): Field<[First, Second]> {
  return { kind: "pair", first, second };
}

/** The same field under any key. */
export function keyed<Value>(element: Field<Value>): Field<Record<string, Value>> {
  return { kind: "keyed", element };
}

/** Free JSON, for what only this system's own code writes. Its keys must hold no dot. */
export function jsonObject<Value extends object = JsonObject>(): Field<Value> {
  return { kind: "object" };
}

/** The terms of a sum. */
export function parts(): Field<Part[]> {
  return list(group<Part>({ label: text(), value: integer(0, -LIMITS.experience, LIMITS.experience) }));
}

/** Names a field with a key of its own instead of `<GAME>.field.<path>`. */
export function labelled<Value>(label: string, field: Field<Value>): Field<Value> {
  return { ...field, label };
}

/** Gives a field its own sentence for a value out of its bounds or choices. */
export function refusedWith<Value>(refusal: string, field: Field<Value>): Field<Value> {
  return { ...field, refusal };
}

export function childField(field: AnyField | undefined, key: string): AnyField | undefined {
  if (field?.kind === "keyed") return field.element;
  return field?.kind === "group" && Object.hasOwn(field.fields, key) ? field.fields[key] : undefined;
}

/** The field at a dotted path. */
export function fieldAt(root: AnyField, path: string): AnyField | undefined {
  return path.split(".").reduce<AnyField | undefined>(childField, root);
}

/** Every field that holds a value rather than other fields, by dotted path. */
export function leafFields(field: AnyField, path = ""): [string, AnyField][] {
  if (field.kind !== "group") return [[path, field]];
  return Object.entries(field.fields).flatMap(([key, child]) => leafFields(child, path ? `${path}.${key}` : key));
}

export function boundsOf(field: AnyField | undefined): { min: number; max: number } {
  if (field?.kind === "number") return { min: field.min, max: field.max };
  return { min: -LIMITS.experience, max: LIMITS.experience };
}
