export type Data = Record<string, unknown>;

/** The stored form of a document. */
export interface Source extends Data {
  _id: string;
}

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isPlain(value) ? value : {});
export const asSources = (value: unknown): Source[] => (Array.isArray(value) ? (value as Source[]) : []);
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The code of a system error, such as `EACCES`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

export function isNewerVersion(candidate: string | number, reference: string | number): boolean {
  return String(candidate).localeCompare(String(reference), "en", { numeric: true }) > 0;
}

/** Copies arrays and plain objects; like Foundry, returns instances of other classes as they are. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters.charAt(n % 62)).join("");
}

/** Merges an expanded update in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (name === "__proto__") continue;
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`Removing a key with "${key}" requires the value null`);
      Reflect.deleteProperty(target, name);
    } else if (isPlain(value)) target[name] = applyChanges(key === name ? asData(target[name]) : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}
