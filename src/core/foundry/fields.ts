import type { Bag } from "../rules/changes.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Part } from "../rules/sum.ts";

const { fields } = foundry.data;

export type AnyField = foundry.data.fields.DataField.Any;
/** A Foundry field that remembers what it holds, so that a schema is checked against a plain interface. */
export type Field<T> = AnyField & { readonly holds?: T };
export type Schema<T> = { [Key in keyof T]-?: Field<T[Key]> };

function holding<T>(field: object): Field<T> {
  return field as Field<T>;
}

const dieSides = new WeakMap<AnyField, number>();

export function integer(initial = 0, min: number = -LIMITS.score, max: number = LIMITS.score): Field<number> {
  return holding(new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max }));
}

/** A whole number from 0 up. */
export function count(initial = 0, max: number = LIMITS.score): Field<number> {
  return integer(initial, 0, max);
}

/** A whole number that may be left blank. */
export function optional(min: number = -LIMITS.score, max: number = LIMITS.score): Field<number | null> {
  return holding(new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max }));
}

export function flag(initial = false): Field<boolean> {
  return holding(new fields.BooleanField({ initial }));
}

export function text(initial = ""): Field<string> {
  return holding(new fields.StringField({ required: true, blank: true, initial }));
}

/** A number of dice, which may also be typed with their sides: "2d6". */
export function diceOf(sides: number, field: Field<number>): Field<number> {
  dieSides.set(field, sides);
  return field;
}

export function sidesOf(field: AnyField): number | undefined {
  return dieSides.get(field);
}

export function html(): Field<string> {
  return holding(new fields.HTMLField({ required: true, blank: true, initial: "" }));
}

/** One of a list of ASCII ids, the first by default. `labelOf` gives each one's key in `lang/`. */
export function choice<Id extends string>(
  ids: readonly Id[],
  labelOf: (id: Id) => string = String,
  initial: Id | undefined = ids[0],
): Field<Id> {
  const choices = Object.fromEntries(ids.map((id) => [id, labelOf(id)]));
  return holding(new fields.StringField({ required: true, blank: "" in choices, choices, initial }));
}

export function group<T>(schema: Schema<T>): Field<T> {
  return holding(new fields.SchemaField(schema));
}

/** The same field under each id, such as eight characteristics. */
export function groupOf<Id extends string, T>(
  ids: readonly Id[],
  fieldOf: (id: Id) => Field<T>,
  labelOf?: (id: Id) => string,
): Field<Record<Id, T>> {
  const entries = ids.map((id) => [id, labelOf ? labelled(labelOf(id), fieldOf(id)) : fieldOf(id)]);
  return group(Object.fromEntries(entries) as Schema<Record<Id, T>>);
}

export function list<T>(element: Field<T>, initial: readonly T[] = []): Field<T[]> {
  const options: object = { initial: () => structuredClone(initial) };
  return holding(new fields.ArrayField(element as foundry.data.fields.StringField, options));
}

export function keyed<T>(element: Field<T>): Field<Record<string, T>> {
  return holding(new fields.TypedObjectField(element as foundry.data.fields.StringField));
}

/** Free JSON, for what only this system's own code writes. Its keys must hold no dot. */
export function bag<T extends object = Bag>(): Field<T> {
  return holding(new fields.ObjectField());
}

export function parts(): Field<Part[]> {
  return list(group<Part>({ label: text(), value: integer(0, -LIMITS.experience, LIMITS.experience) }));
}

/** Names a field with a key of its own instead of `<GAME>.field.<path>`. */
export function labelled<T>(key: string, field: Field<T>): Field<T> {
  field.label = key;
  return field;
}

/** The field at a dotted path, looking through keyed maps. */
export function fieldAt(root: AnyField, path: string): AnyField | undefined {
  return path.split(".").reduce<AnyField | undefined>((field, key) => {
    if (field instanceof fields.TypedObjectField) return field.element as AnyField;
    return field && childFields(field)?.[key];
  }, root);
}

export function childFields(field: AnyField): Record<string, AnyField> | undefined {
  return field instanceof fields.SchemaField ? (field.fields as Record<string, AnyField>) : undefined;
}

export function boundsOf(field: AnyField | undefined): { min: number; max: number } {
  const { min, max } = (field ?? {}) as { min?: number; max?: number };
  return { min: min ?? -LIMITS.experience, max: max ?? LIMITS.experience };
}
