import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { BuildError } from "./files.ts";
import { isObject, type JsonObject } from "./json.ts";

/** An actor's item: the slug of an entry of `items.yaml`, and what differs from it. */
export interface Owned {
  slug: string;
  system?: JsonObject;
}

export interface Entry extends Owned {
  type: string;
  img?: string;
  items?: Owned[];
  /** The slugs of those of an actor's items that are starred. */
  favourites?: string[];
  /** An item's Active Effects, each as much of an `EffectSpec` as differs from the defaults. */
  effects?: JsonObject[];
}

const ENTRY_KEYS = ["slug", "type", "img", "system", "items", "favourites", "effects"];

function faultOf(entry: unknown, keys: string[]): string | undefined {
  if (!isObject(entry) || typeof entry.slug !== "string") return "each entry needs a slug";
  const { slug, type, img = "", system = {}, items = [], favourites = [], effects = [] } = entry;
  const stray = Object.keys(entry).find((key) => !keys.includes(key));
  if (!/^[a-z][a-zA-Z0-9]*$/.test(slug)) return `the slug "${slug}" is not ASCII camelCase`;
  if (stray) return `${slug} has the unknown key "${stray}"`;
  if (keys.includes("type") && typeof type !== "string") return `${slug} needs a type`;
  if (typeof img !== "string") return `the img of ${slug} must be a text`;
  if (!isObject(system)) return `the system of ${slug} must be a mapping`;
  if (!Array.isArray(effects)) return `the effects of ${slug} must be a list`;
  if (!Array.isArray(favourites)) return `the favourites of ${slug} must be a list`;
  if (!Array.isArray(items)) return `the items of ${slug} must be a list`;
  return items.map((item) => faultOf(item, ["slug", "system"])).find(Boolean);
}

/** Reads and checks `items.yaml` or `actors.yaml`. A game may have neither. */
export function readEntries(root: string, path: string): Entry[] {
  const file = join(root, path);
  if (!existsSync(file)) return [];
  let entries: unknown;
  try {
    entries = parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 });
  } catch (error) {
    throw new BuildError(`${path}: ${String(error)}`);
  }
  if (!Array.isArray(entries)) throw new BuildError(`${path} must hold a list.`);
  const fault = entries.map((entry) => faultOf(entry, ENTRY_KEYS)).find(Boolean);
  if (fault) throw new BuildError(`${path}: ${fault}.`);
  const checked = entries as Entry[];
  const repeated = checked.find(({ slug }, index) => checked.findIndex((other) => other.slug === slug) < index);
  if (repeated) throw new BuildError(`${path}: the slug "${repeated.slug}" is used twice.`);
  return checked;
}
