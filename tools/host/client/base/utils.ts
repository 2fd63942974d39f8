import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../../shared/html.ts";
import { applyChanges, deepClone, isPlain, type Data } from "../../shared/objects.ts";
import { toKeyOperators } from "./operators.ts";
import { onlyOn, unsupported } from "./state.ts";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export function getProperty(object: unknown, key: string): unknown {
  if (!key || !isObject(object)) return undefined;
  if (key in object) return object[key];
  return key.split(".").reduce<unknown>((value, step) => (isObject(value) ? value[step] : undefined), object);
}

export const hasProperty = (object: unknown, key: string): boolean => getProperty(object, key) !== undefined;

export function setProperty(object: object, key: string, value: unknown): boolean {
  const steps = key.split(".");
  if (steps.some((step) => ["__proto__", "constructor", "prototype"].includes(step))) return false;
  const last = steps.pop() ?? key;
  let target = object as Data;
  for (const step of steps) {
    if (target[step] === undefined) target[step] = {};
    target = target[step] as Data;
  }
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isPlain(value) ? expandObject(value) : value;
}

export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const [key, value] of Object.entries(object)) setProperty(expanded, key, expand(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    if (!isPlain(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([inner, leaf]) => [`${key}.${inner}`, leaf]);
  });
  return Object.fromEntries(entries);
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlain(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

function merge(target: Data, other: Data, overwrite: boolean): Data {
  for (const [key, value] of Object.entries(other)) {
    const present = target[key];
    if (isPlain(value) && isObject(present) && !Array.isArray(present)) merge(present, value, overwrite);
    else if (overwrite || present === undefined) target[key] = value;
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const { inplace = true, overwrite = true, performDeletions, applyOperators, ...rest } = options;
  for (const option of Object.keys(rest)) unsupported(`The mergeObject option ${option}`);
  if (performDeletions !== undefined) onlyOn(13, "performDeletions");
  if (applyOperators !== undefined) onlyOn(14, "applyOperators");
  const target = inplace ? original : expandObject(deepClone(original));
  if (performDeletions ?? applyOperators) return applyChanges(target, toKeyOperators(expandObject(other)));
  return merge(target, expandObject(other), Boolean(overwrite));
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (value: unknown): string => String(value).replace(/[&<>"']/g, (c) => ENTITIES[c] ?? c);

export function cleanHTML(html: string): string {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  for (const element of body.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const { name, value } of [...element.attributes]) {
      const allowed = ALLOWED_ATTRIBUTES.includes(name) || /^(data|aria)-/.test(name);
      if (!allowed || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return body.innerHTML;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback.apply(this, args), delay);
  };
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

/** Runs asynchronous jobs one after another. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
