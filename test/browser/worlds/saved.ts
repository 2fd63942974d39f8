import { existsSync, readFileSync } from "node:fs";

export const savedWorldUrl = (id: string, format = 1) => new URL(`format-${format}/${id}.json`, import.meta.url);

export function savedWorld(id: string) {
  const url = savedWorldUrl(id);
  if (!existsSync(url)) throw new Error(`The game "${id}" has no saved world: ${url.pathname} is missing`);
  return JSON.parse(readFileSync(url, "utf8"));
}

export const formatOf = (store) => JSON.parse(store.Setting.find(({ key }) => key === "quatuor.format").value);
