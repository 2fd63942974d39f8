import { readFileSync } from "node:fs";
import { BuildError } from "./files.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function readJson(file: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new BuildError(`${file}: ${String(error)}`);
  }
  if (!isObject(value)) throw new BuildError(`${file} must hold an object.`);
  return value;
}

export function prettyJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Merges objects in depth. Any other value of `over` wins, once `onClash` has heard its dotted path. */
export function merge(base: JsonObject, over: JsonObject, onClash?: (path: string) => void): JsonObject {
  const merged = { ...base };
  for (const [key, value] of Object.entries(over)) {
    const old = base[key];
    if (isObject(old) && isObject(value)) {
      merged[key] = merge(old, value, (path) => onClash?.(`${key}.${path}`));
    } else {
      if (Object.hasOwn(base, key)) onClash?.(key);
      merged[key] = value;
    }
  }
  return merged;
}

/** The leaves of a tree, by dotted path. */
export function flatten(tree: JsonObject, prefix = ""): [string, unknown][] {
  return Object.entries(tree).flatMap<[string, unknown]>(([key, value]) =>
    isObject(value) ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}
