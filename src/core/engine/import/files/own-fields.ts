/** Stored values from a file, read as strictly as a sheet's inputs: Foundry would round, clamp or drop in silence. */
import { type AnyField, type AnySchema, childField } from "../../../rules/fields.ts";
import { initialValue } from "../../../rules/field-values.ts";
import { isObject, type Json, type JsonObject, valueAt } from "../../../rules/json.ts";
import { phrase, Refusal } from "../../../rules/refusal.ts";
import { controlFor } from "../../forms/controls.ts";
import { readValue } from "../../forms/values.ts";
import type { Remark } from "../shapes.ts";

/** Told of each field that is missing, with its path and how to name it. If it returns, the field gets its default. */
export type OnMissing = (path: string, name: string) => void;

interface Place {
  /** With no index: "experience.amount". */
  path: string;
  /** For the user: "Maëlis › system.experience.2.amount". */
  name: string;
  onMissing: OnMissing;
}

const YES = ["true", "vrai", "1"];
const NO = ["false", "faux", "0"];
/** Foundry would take these for a path or an operator. */
const UNSAFE_KEY = /\.|^[-=]=|^__proto__$/;

export function misshapen(name: string): Refusal {
  return new Refusal("QUATUOR.refuse.importField", { name });
}

export function missing(name: string): Refusal {
  return new Refusal("QUATUOR.refuse.importFile", { name });
}

/** Says which fields got their defaults, if any did. */
export function defaultedRemarks(name: string, paths: readonly string[]): Remark[] {
  const fields = [...new Set(paths)].join(", ");
  return fields ? [{ kind: "guessed", why: phrase("QUATUOR.importFile.defaulted", { name, fields }) }] : [];
}

export function readFlag(raw: unknown, name: string): boolean {
  const word = typeof raw === "object" ? "" : JSON.stringify(raw).replaceAll('"', "").trim().toLowerCase();
  if (!YES.includes(word) && !NO.includes(word)) throw new Refusal("QUATUOR.refuse.flag", { name });
  return YES.includes(word);
}

export function readText(raw: unknown, name: string): string {
  if (typeof raw !== "string" && typeof raw !== "number") throw misshapen(name);
  return String(raw);
}

function readScalar(field: AnyField, raw: unknown, name: string): Json {
  if (raw === null && "nullable" in field && field.nullable) return null;
  const control = controlFor(field, name, name);
  if (!control || (typeof raw === "object" && raw !== null)) throw misshapen(name);
  const trimmed = typeof raw === "string" ? raw.trim() : raw;
  const isBlank = (trimmed ?? "") === "";
  if (control.kind === "number" && !control.nullable && isBlank) throw new Refusal("QUATUOR.refuse.integer", { name });
  return readValue(control, trimmed);
}

function within(place: Place, key: string): Place {
  return { ...place, path: place.path ? `${place.path}.${key}` : key, name: `${place.name}.${key}` };
}

function readObject(field: AnyField, raw: unknown, place: Place): JsonObject {
  if (!isObject(raw)) throw misshapen(place.name);
  const read: JsonObject = {};
  for (const [key, value] of Object.entries(raw)) {
    const child = childField(field, key);
    if (!child || UNSAFE_KEY.test(key)) throw misshapen(`${place.name}.${key}`);
    read[key] = readField(child, value, within(place, key));
  }
  for (const [key, child] of Object.entries(field.kind === "group" ? field.fields : {})) {
    if (Object.hasOwn(read, key)) continue;
    const { path, name } = within(place, key);
    place.onMissing(path, name);
    read[key] = initialValue<Json>(child);
  }
  return read;
}

/** A line of experience or a gauge is found by its id, so the first would hide the second. Marks are not. */
function checkIds(entries: readonly Json[], { path, name }: Place): void {
  const seen = new Set<unknown>();
  for (const [index, entry] of entries.entries()) {
    const id = valueAt(entry, "id");
    if (id && seen.has(id) && path !== "marks") {
      throw new Refusal("QUATUOR.importFile.repeatedEntry", { name: `${name}.${index}.id` });
    }
    seen.add(id);
  }
}

function readList(element: AnyField, raw: unknown, place: Place): Json[] {
  if (!Array.isArray(raw)) throw misshapen(place.name);
  const entries = raw.map((entry, index) => readField(element, entry, { ...place, name: `${place.name}.${index}` }));
  if (element.kind === "group") checkIds(entries, place);
  return entries;
}

function readField(field: AnyField, raw: unknown, place: Place): Json {
  switch (field.kind) {
    case "group":
    case "keyed":
      return readObject(field, raw, place);
    case "list":
      return readList(field.element, raw, place);
    case "object":
      if (!isObject(raw)) throw misshapen(place.name);
      return raw as JsonObject;
    case "text":
    case "html":
      return readText(raw, place.name);
    case "flag":
      return readFlag(raw, place.name);
    default:
      return readScalar(field, raw, place.name);
  }
}

export function readFields(fields: AnySchema, raw: unknown, name: string, onMissing: OnMissing): JsonObject {
  return readObject({ kind: "group", fields }, raw, { path: "", name, onMissing });
}
