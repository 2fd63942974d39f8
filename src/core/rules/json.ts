/** Plain JSON, as stored on cards and receipts. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type JsonObject = Record<string, Json>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isSameJson(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** The value at a dotted path, such as "luck.value" or "skills.0". */
export function valueAt(root: unknown, path: string): unknown {
  let value = root;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

/** Writes at a dotted path, and creates the objects that are missing on the way. */
export function setValueAt(root: object, path: string, value: unknown): void {
  const keys = path.split(".");
  const lastKey = keys.pop() ?? "";
  let holder = root;
  for (const key of keys) {
    if (!Object.hasOwn(holder, key)) Reflect.set(holder, key, {});
    holder = Reflect.get(holder, key) as object;
  }
  Reflect.set(holder, lastKey, value);
}
