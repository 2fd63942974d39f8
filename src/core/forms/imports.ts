import { type AnyField, childFields } from "../foundry/fields.ts";
import { FORMAT } from "../migrations/steps.ts";
import { parseText } from "../rules/input.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { isObject } from "../writer/requests.ts";
import { controlFor } from "./controls.ts";
import { readValue } from "./values.ts";

interface Model {
  schema: AnyField;
  migrateData(source: object): object;
}

function readLeaf(field: AnyField, raw: unknown, name: string): unknown {
  const control = controlFor(field, name, name);
  const word = typeof raw === "string" ? raw.trim() : raw;
  if (control?.kind === "check") {
    const index = ["false", "true", "faux", "vrai", "0", "1"].indexOf(String(word).toLowerCase());
    if (index < 0) throw new Refusal("QUATUOR.refuse.flag", { name });
    return index % 2 === 1;
  }
  if (control?.kind === "number" && !control.nullable && (word ?? "") === "") {
    throw new Refusal("QUATUOR.refuse.integer", { name });
  }
  return control && control.kind !== "text" ? readValue(control, word) : raw;
}

function readField(field: AnyField | undefined, raw: unknown, name: string): unknown {
  const { ArrayField, TypedObjectField } = foundry.data.fields;
  const misplaced = (): Refusal => new Refusal("QUATUOR.refuse.importField", { name });
  if (!field) throw misplaced();
  if (field instanceof ArrayField) {
    if (!Array.isArray(raw)) throw misplaced();
    return raw.map((entry, index) => readField(field.element as AnyField, entry, `${name}.${index}`));
  }
  const children = childFields(field);
  const element = field instanceof TypedObjectField ? (field.element as AnyField) : undefined;
  if (!children && !element) return readLeaf(field, raw, name);
  if (!isObject(raw)) throw misplaced();
  return Object.fromEntries(
    Object.entries(raw).map(([key, value]) => [key, readField(element ?? children?.[key], value, `${name}.${key}`)]),
  );
}

function readDocument(kind: "Actor" | "Item", source: unknown): object {
  const models = CONFIG[kind].dataModels as unknown as Record<string, Model | undefined>;
  const { name: given, type, system, items } = isObject(source) ? source : {};
  const name =
    typeof given === "string" ? parseText("QUATUOR.field.name", given.replace(/\p{Cc}+/gu, " "), LIMITS.name) : "";
  const model = typeof type === "string" && Object.hasOwn(models, type) ? models[type] : undefined;
  if (!name || !model || !isObject(system)) {
    throw new Refusal("QUATUOR.refuse.importFile", { name: name ? `${name} › ${model ? "system" : "type"}` : "name" });
  }
  if (Number(system.format) > FORMAT) throw new Refusal("QUATUOR.migration.newerDocument");
  return {
    ...(source as object),
    name,
    system: readField(model.schema, model.migrateData(system), `${name} › system`),
    ...(Array.isArray(items) && { items: items.map((item) => readDocument("Item", item)) }),
  };
}

/**
 * An exported file, perhaps edited by hand, read as strictly as a sheet's inputs. Left alone, Foundry's fields would
 * round, clamp or drop what they cannot hold, and say nothing.
 */
export function readImport(kind: "Actor" | "Item", json: string): string {
  try {
    return JSON.stringify(readDocument(kind, JSON.parse(json.trim())));
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal("QUATUOR.refuse.importJson", { reason: error.message }) : error;
  }
}
