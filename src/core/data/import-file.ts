import { controlFor } from "../engine/forms/controls.ts";
import { readValue } from "../engine/forms/values.ts";
import { type AnyField, type AnySchema, childField } from "../rules/fields.ts";
import { parseText } from "../rules/input.ts";
import { isObject } from "../rules/json.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { FORMAT } from "./migration-steps.ts";

interface RegisteredModel {
  storedFields: AnySchema;
  migrateData(source: object): object;
}

const YES = ["true", "vrai", "1"];
const NO = ["false", "faux", "0"];

function readFlag(raw: unknown, name: string): boolean {
  const word = String(raw).toLowerCase();
  if (!YES.includes(word) && !NO.includes(word)) throw new Refusal("QUATUOR.refuse.flag", { name });
  return YES.includes(word);
}

function readLeaf(field: AnyField, raw: unknown, name: string): unknown {
  const control = controlFor(field, name, name);
  if (!control || control.kind === "text") return raw;
  const trimmed = typeof raw === "string" ? raw.trim() : raw;
  if (control.kind === "check") return readFlag(trimmed, name);
  const isBlank = (trimmed ?? "") === "";
  if (control.kind === "number" && !control.nullable && isBlank) throw new Refusal("QUATUOR.refuse.integer", { name });
  return readValue(control, trimmed);
}

function readField(field: AnyField | undefined, raw: unknown, name: string): unknown {
  if (field?.kind === "list" && Array.isArray(raw)) {
    return raw.map((entry, index) => readField(field.element, entry, `${name}.${index}`));
  }
  if ((field?.kind === "group" || field?.kind === "keyed") && isObject(raw)) {
    const entries = Object.entries(raw).map(([key, value]) => {
      return [key, readField(childField(field, key), value, `${name}.${key}`)];
    });
    return Object.fromEntries(entries);
  }
  if (!field || ["list", "group", "keyed"].includes(field.kind))
    throw new Refusal("QUATUOR.refuse.importField", { name });
  return readLeaf(field, raw, name);
}

function missing(name: string): Refusal {
  return new Refusal("QUATUOR.refuse.importFile", { name });
}

function readDocument(documentName: "Actor" | "Item", source: unknown): Record<string, unknown> {
  if (!isObject(source) || typeof source.name !== "string") throw missing("name");
  const { type, system, items } = source;
  const name = parseText("QUATUOR.field.name", source.name.replace(/\p{Cc}+/gu, " "), LIMITS.name);
  if (!name) throw missing("name");
  const models = CONFIG[documentName].dataModels as unknown as Record<string, RegisteredModel | undefined>;
  const model = typeof type === "string" && Object.hasOwn(models, type) ? models[type] : undefined;
  if (!model) throw missing(`${name} › type`);
  if (!isObject(system)) throw missing(`${name} › system`);
  if (Number(system.format) > FORMAT) throw new Refusal("QUATUOR.migration.newerDocument");
  return {
    ...source,
    name,
    system: readField({ kind: "group", fields: model.storedFields }, model.migrateData(system), `${name} › system`),
    ...(Array.isArray(items) && { items: items.map((item) => readDocument("Item", item)) }),
  };
}

/**
 * An exported file, perhaps edited by hand, read as strictly as a sheet's inputs. Left alone, Foundry's fields would
 * round, clamp or drop what they cannot hold, and say nothing.
 */
export function readImport(documentName: "Actor" | "Item", type: string, json: string): string {
  try {
    const read = readDocument(documentName, JSON.parse(json.trim()));
    // Cards, tokens and open sheets count on a document keeping its type.
    if (read.type !== type) {
      const words = { found: `TYPES.${documentName}.${String(read.type)}`, wanted: `TYPES.${documentName}.${type}` };
      throw new Refusal("QUATUOR.import.otherType", words);
    }
    return JSON.stringify(read);
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal("QUATUOR.refuse.importJson", { reason: error.message }) : error;
  }
}
