import { existsSync, readdirSync, readFileSync } from "node:fs";
import manifest from "../../../package.json" with { type: "json" };

/** The worlds of release 1.0. */
export const FIRST_RELEASE = "format-1";

/** A patch release stores nothing new, so it shares the worlds of its minor one. */
export const THIS_RELEASE = `release-${manifest.version.replace(/\.\d+$/, "")}`;

export const SAVED_RELEASES = readdirSync(import.meta.dirname).filter((name) => /^(format|release)-[\d.]+$/.test(name));

export const savedWorldUrl = (id: string, release: string) => new URL(`${release}/${id}.json`, import.meta.url);

export function savedWorld(id: string, release = FIRST_RELEASE) {
  const url = savedWorldUrl(id, release);
  if (!existsSync(url)) throw new Error(`The game "${id}" has no saved world: ${url.pathname} is missing`);
  return JSON.parse(readFileSync(url, "utf8"));
}

export const formatOf = (store) => JSON.parse(store.Setting.find(({ key }) => key === "quatuor.format").value);
