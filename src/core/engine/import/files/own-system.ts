/** The `system` of one of Quatuor's own exports. Each is whole, but for the fields added since its release. */
import { count } from "../../../rules/fields.ts";
import { upgraded } from "../../../rules/format.ts";
import { isObject, type JsonObject } from "../../../rules/json.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Remark } from "../shapes.ts";
import type { FileContext, StoredType } from "./context.ts";
import { defaultedRemarks, missing, readFields } from "./own-fields.ts";

/** What every actor and every item had in release 1.0. */
const FIRST_COMMON = {
  Actor: ["format", "notes", "creating", "adjustments", "experience", "marks", "receipts"],
  Item: ["format", "slug", "description"],
};

/** What the entries of those lists have gained since. */
const ADDED_INSIDE = ["experience.isAgreed", "experience.user", "experience.time", "marks.actor", "receipts.undoer"];

export interface SystemToRead {
  type: string;
  stored: StoredType;
  raw: unknown;
  /** How messages name it. */
  name: string;
}

function inLatestFormat({ type, raw, name }: SystemToRead, { steps }: FileContext): JsonObject {
  if (!isObject(raw)) throw missing(name);
  if (raw.format === undefined) throw missing(`${name}.format`);
  const format = Number(readFields({ format: count() }, { format: raw.format }, name, () => undefined).format);
  const latest = steps.length + 1;
  if (format > latest) throw new Refusal("QUATUOR.migration.newerDocument");
  return {
    ...(format < latest ? upgraded(raw as JsonObject, type, format, steps) : (raw as JsonObject)),
    format: latest,
  };
}

export function readSystem(system: SystemToRead, context: FileContext, remarks: Remark[]): JsonObject {
  const { type, stored, name } = system;
  const given = inLatestFormat(system, context);
  const first = [...FIRST_COMMON[stored.documentName], ...(context.firstFields[type] ?? [])];
  const isOfFirstRelease = Object.keys(given).every((key) => first.includes(key));
  const defaulted: string[] = [];
  const read = readFields(stored.fields, given, name, (path, fieldName) => {
    if (ADDED_INSIDE.includes(path)) return;
    if (first.includes(path.replace(/\..*/, ""))) throw missing(fieldName);
    if (!isOfFirstRelease) defaulted.push(path);
  });
  remarks.push(...defaultedRemarks(name, defaulted));
  return read;
}
