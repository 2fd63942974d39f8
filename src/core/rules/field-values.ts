import type { AnyField, AnySchema, ChoiceField, Field, NumberField, Schema } from "./fields.ts";
import { parseText } from "./input.ts";
import { isObject } from "./json.ts";
import { Refusal } from "./refusal.ts";
import { clamp } from "./sum.ts";

/** A field that holds one plain value. */
type Scalar = Exclude<AnyField, { kind: "group" | "list" | "pair" | "keyed" | "object" }>;

/** Where a value stands, for the message that refuses it. */
interface Place {
  path: string;
  label: string;
  refusal: string | undefined;
}

type ScalarReader = (field: Scalar, value: unknown, place: Place) => unknown;

function malformed({ path }: Place): Refusal {
  return new Refusal("QUATUOR.refuse.malformed", {}, `${path} does not have the right shape`);
}

function mapValues<Value>(object: Record<string, Value>, read: (value: Value, key: string) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, read(value, key)]));
}

function defaultOf(field: AnyField): unknown {
  switch (field.kind) {
    case "group":
      return mapValues(field.fields, defaultOf);
    case "pair":
      return [defaultOf(field.first), defaultOf(field.second)];
    case "list":
      return structuredClone(field.initial);
    case "keyed":
    case "object":
      return {};
    case "html":
      return "";
    default:
      return field.initial;
  }
}

/** Walks a value along its field: fills in what is missing, drops unknown keys, and reads each plain value. */
function read(field: AnyField, value: unknown, outer: Place, readScalar: ScalarReader): unknown {
  if (value === undefined) return defaultOf(field);
  const place = { path: outer.path, label: field.label ?? outer.label, refusal: field.refusal ?? outer.refusal };
  const readPart = (part: AnyField, partValue: unknown, key: string | number): unknown => {
    const path = place.path ? `${place.path}.${key}` : String(key);
    return read(part, partValue, { ...place, path }, readScalar);
  };
  switch (field.kind) {
    case "group":
      if (!isObject(value)) throw malformed(place);
      return mapValues(field.fields, (part, key) => readPart(part, value[key], key));
    case "keyed":
      if (!isObject(value)) throw malformed(place);
      return mapValues(value, (partValue, key) => readPart(field.element, partValue, key));
    case "object":
      if (!isObject(value)) throw malformed(place);
      return structuredClone(value);
    case "list":
      if (!Array.isArray(value)) throw malformed(place);
      return value.map((partValue, index) => readPart(field.element, partValue, index));
    case "pair":
      if (!Array.isArray(value)) throw malformed(place);
      return [readPart(field.first, value[0], 0), readPart(field.second, value[1], 1)];
    default:
      return readScalar(field, value, place);
  }
}

function requireChoice({ choices, nullable }: ChoiceField, value: unknown, { path, label, refusal }: Place): unknown {
  if (value === null && nullable) return null;
  if (typeof value === "string" && Object.hasOwn(choices, value)) return value;
  const message = `${path} must be one of ${Object.keys(choices).join(", ")}`;
  throw new Refusal(refusal ?? "QUATUOR.refuse.choice", { name: label || path }, message);
}

function requireNumber({ min, max, nullable }: NumberField, value: unknown, place: Place): unknown {
  if (value === null && nullable) return null;
  const name = place.label || place.path;
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new Refusal("QUATUOR.refuse.integer", { name }, `${place.path} must be a whole number`);
  }
  if (value < min || value > max) {
    const message = `${place.path} must be from ${min} to ${max}, not ${value}`;
    throw new Refusal(place.refusal ?? "QUATUOR.refuse.range", { name, min, max }, message);
  }
  return value;
}

const readStrictly: ScalarReader = (field, value, place) => {
  const name = place.label || place.path;
  switch (field.kind) {
    case "number":
      return requireNumber(field, value, place);
    case "choice":
      return requireChoice(field, value, place);
    case "flag":
      if (typeof value === "boolean") return value;
      throw new Refusal("QUATUOR.refuse.flag", { name }, `${place.path} must be true or false`);
    default:
      if (typeof value !== "string") throw malformed(place);
      return field.kind === "text" ? parseText(name, value, field.maxLength) : value;
  }
};

const readAsFoundryDoes: ScalarReader = (field, value, place) => {
  switch (field.kind) {
    case "number": {
      if (value === null) return field.nullable ? null : field.initial;
      const number = Number(value);
      if (!Number.isFinite(number)) throw malformed(place);
      return clamp(Math.round(number), field.min, field.max);
    }
    case "choice":
      return requireChoice(field, value, place);
    case "flag":
      return value === true || value === "true" || value === 1;
    default:
      if (typeof value !== "string" && typeof value !== "number") throw malformed(place);
      return String(value).trim();
  }
};

function readSchema(fields: AnySchema, data: unknown, readScalar: ScalarReader): unknown {
  return read({ kind: "group", fields }, data, { path: "", label: "", refusal: undefined }, readScalar);
}

export function initialValue<Value>(field: Field<Value>): Value {
  return defaultOf(field) as Value;
}

/** Data that fits its schema exactly, with defaults for what is left out. Throws a Refusal that names the fault. */
export function validData<Data>(schema: Schema<Data>, data: unknown): Data {
  return readSchema(schema, data, readStrictly) as Data;
}

/** Data as a Foundry data model would store it: numbers rounded and clamped, text trimmed. Nonsense is refused. */
export function cleanData<Data>(schema: Schema<Data>, data: unknown): Data {
  try {
    return readSchema(schema, data, readAsFoundryDoes) as Data;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("QUATUOR.refuse.malformed", {}, error.message) : error;
  }
}
